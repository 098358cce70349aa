import { hasPhrase } from "../../../checker/meaning/roots";
import { affirmedPart, deniedPart } from "../../../checker/prose/asides";
import { truthsIn, type Truths } from "../../../checker/prose/stated-truth";
import { contentStems } from "../../../checker/prose/words";
import { unknownWords, type Told } from "./passage";

const ACTED_ON = /(?<=\bthe (?:\w+ )?)\w+(?= (?:on|off)\b)/g;

const hasAny = (text: string, phrases: string[]): boolean =>
  phrases.some((phrase) => hasPhrase(text, phrase));

/** Which value's effect a statement names, if it names just one. "Not lit" names that of `false`. */
function effectIn(statement: string, effects: Truths): keyof Truths | undefined {
  // What was so before the call, as in "even if it is off", is no effect.
  const outcome = statement.replace(
    /\b(?:even if|whatever|regardless|no matter|instead of|rather than)\b.*/,
    "",
  );
  const [affirmed, denied] = [affirmedPart(outcome), deniedPart(outcome)];
  const ofTrue = hasAny(affirmed, effects.true) || hasAny(denied, effects.false);
  const ofFalse = hasAny(affirmed, effects.false) || hasAny(denied, effects.true);
  return ofTrue === ofFalse ? undefined : ofTrue ? "true" : "false";
}

/** Whether a boolean's words say which value does what, the right way round. */
export function readValues(effects: Truths, description: string, world: string[]): Told {
  const truths = truthsIn(description);
  const statements = (["true", "false"] as const).flatMap((value) =>
    truths[value].map((words) => ({ value, words, effect: effectIn(words, effects) })),
  );
  const placed = statements.filter(({ effect }) => effect);
  if (placed.some(({ value, effect }) => value !== effect)) return "wrongly";
  const known = [...world, ...effects.true, ...effects.false];
  const strangeness = (words: string): number => unknownWords(words, known).length;
  // In "turns the heating on" the one unknown word is the very thing that is switched.
  const actsOnOther = ({ words }: { words: string }): boolean =>
    strangeness(words.match(ACTED_ON)?.join(" ") ?? "") > 0;
  if (placed.some(actsOnOther)) return "unclearly";
  if (placed.length > 0)
    return placed.some(({ words }) => strangeness(words) < 2) ? "rightly" : "unclearly";
  // "Turns it on or off" leaves the pairing to the parameter's name.
  const [pair = ""] = /\w+(?: or | ?\/ ?)\w+/.exec(description) ?? [];
  if (hasAny(pair, effects.true) && hasAny(pair, effects.false)) return "rightly";
  const isOfThisWorld = ({ words }: { words: string }): boolean =>
    contentStems(words).length > strangeness(words) && strangeness(words) < 2;
  return statements.some(isOfThisWorld) ? "unclearly" : "not";
}
