import { hasCue, hasWord, isWord, termsOf, type Term } from "./terms";
import type { Names } from "./tokens";
import type { World } from "./world";

export const snakeCase = (name: string): string =>
  name.replace(/([a-z\d])([A-Z])/g, "$1_$2").toLowerCase();

/** Tells `update_event` from `event_id`, in a description whose tool has these parameters. */
export function toolNamesIn(
  { neighbours, vocabulary }: Omit<World, "dialect">,
  parameters: string[],
): Names["isTool"] {
  const ownWords = new Set(parameters.map(snakeCase));
  return (name, before) => {
    if (neighbours.some((job) => job.name && snakeCase(job.name) === name)) return true;
    if (ownWords.has(name)) return false;
    if (isWord(before.at(-1), "use using call calling see try prefer take")) return true;
    const words = termsOf(name.replace(/[_.]/g, " "));
    const [first, last] = [words[0], words.slice(-1)];
    const isField =
      (hasCue(last, "receipt") && !isWord(last[0], "status")) ||
      (words.length === 2 && isWord(last[0], "at on date time amount number code count status"));
    if (!first || isField || first.text.endsWith("ed")) return false;
    const isVerb = (word: Term): boolean => Boolean(vocabulary.senseOf(word)?.asVerb.size);
    if (hasWord(before, "return returns returning output result response reply gives"))
      return isVerb(first) && !vocabulary.senseOf(first)?.isThing;
    return words.some(isVerb) || !vocabulary.topical.has(first.root);
  };
}
