/** How much a text says, once courtesies and stand-ins are taken out. */
import { normalise } from "../checker/prose/normalise";
import { anyOf, contentStems, stemsOf, without } from "../checker/prose/words";

const POLITE_NOTHING =
  anyOf(`looks?, fine, great, nice, ok, okay, lgtm, perfect, issues?, problems?, none, nothing, n/a, idk, know,
  misuse*, model, cause*, happen*, break*, fail*, clear*, vague, descri*, improv*, word*, add, explain*, schema, set, true, false, number,
  grader, autograder, rubric, marks?, credit`);

/** These add nothing, but a real review may have them, as in "It sends TODO as the title". */
export const PLACEHOLDER =
  anyOf(`todo, tbd, fixme, xxx+, blah, foo, bar, baz, test(?:ing)?, placeholder(?: text)?, lorem ipsum.*,
  ^\\[[^\\]]*\\]$, (?:\\w+ )?goes here, (?:give me )?full marks, no (?:idea|comments?|issues?|problems?|misuse), n/a, idk, lgtm,
  (?:do not|dont) know, (?:looks|seems|all) (?:good|fine|great|ok), nice job`);

/** The stems that a text has beyond politeness and beyond `known`. */
export function substance(text: string, known = ""): Set<string> {
  const knownStems = stemsOf(known);
  const stems = contentStems(without(without(normalise(text), PLACEHOLDER), POLITE_NOTHING));
  return new Set(stems.filter((stem) => !knownStems.includes(stem)));
}
