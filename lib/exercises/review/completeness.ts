import { fillerIn, PLACEHOLDER_FAULT } from "../../checker/prose/filler";
import { isOtherLanguage } from "../../checker/prose/language";
import { measuresCounted } from "../../checker/prose/measures";
import { normalise } from "../../checker/prose/normalise";
import { anyOf, contentStems, spaced, stemsOf, without, wordsOf } from "../../checker/prose/words";
import { code, quote } from "../../checker/wording";
import type { AnswerTo } from "../answers";
import { fail, pass, type Check, type Verdict } from "../result";
import {
  isGibberish,
  isOnTopic,
  isWordSalad,
  NOT_A_SENTENCE,
  NOT_WORDS,
} from "../../review/gibberish";

type Review = AnswerTo<"review">;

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

/** Filler only explains why a text is too little. A real review may quote a placeholder, or speak of the description. */
function judgeText(text: string, isEnough: boolean, ask: string, praise: string): Verdict {
  if (!text.trim()) return fail(ask);
  if (isEnough) return pass(praise);
  return {
    ...fail(`${quote(text)} ${fillerIn(text) ?? "is too little for the author to act on"}. ${ask}`),
    disputable: true,
  };
}

function judgeRequest({ request }: Review): Verdict {
  return judgeText(
    request,
    wordsOf(request).length >= 3 && substance(request).size >= 2,
    "Write the words that a user would type.",
    "This is a request that the author can try.",
  );
}

function judgeConsequence({ request, consequence }: Review): Verdict {
  const repeatsRequest = normalise(consequence) === normalise(request);
  return judgeText(
    consequence,
    wordsOf(consequence).length >= 4 && substance(consequence).size >= 2 && !repeatsRequest,
    "Say what the model would send, and what the user would then get.",
    "You say what would go wrong.",
  );
}

function judgeWording(
  { parameter, wording, request, consequence }: Review,
  current: string,
): Verdict {
  const isCopy = [request, consequence].some((other) => normalise(other) === normalise(wording));
  const added = substance(wording, `${spaced(parameter)} ${current}`).size;
  // One new word is enough where it is a unit or a value, or tells what `true` does.
  const isFact = /\d|\b(?:true|false)\b/i.test(wording) || measuresCounted(wording).length > 0;
  return judgeText(
    wording,
    added >= (isFact ? 1 : 2) && !isCopy && fillerIn(wording) !== PLACEHOLDER_FAULT,
    `Write the description itself, ready to paste, with something that ${parameter ? code(parameter) : "the parameter"} does not say yet: a format, a unit, an example.`,
    "Your wording adds to what is there.",
  );
}

/** Whether a review gives its author something to act on. No rule can say whether it is insightful. */
export function judgeCompleteness(
  review: Review,
  currentDescription: string,
  definition: string,
): Record<"request" | "consequence" | "wording", Check> {
  const whole = [review.request, review.consequence, review.wording].join("\n");

  function nonsenseIn(text: string): string | undefined {
    if (isGibberish(text, definition)) return NOT_WORDS;
    const isOffTopic = isWordSalad(text, definition) || !isOnTopic(whole, definition);
    return isOffTopic && !isOtherLanguage(whole) ? NOT_A_SENTENCE : undefined;
  }

  function checkOf(id: "request" | "consequence" | "wording", verdict: Verdict): Check {
    const fault = verdict.status === "pass" && nonsenseIn(review[id]);
    if (!fault) return { id, ...verdict };
    const message = `${quote(review[id])} ${fault}. Write it so that the author can act on it.`;
    return { id, ...fail(message), disputable: true };
  }

  return {
    request: checkOf("request", judgeRequest(review)),
    consequence: checkOf("consequence", judgeConsequence(review)),
    wording: checkOf("wording", judgeWording(review, currentDescription)),
  };
}
