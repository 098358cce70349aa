import { rootOf } from "./roots";
import { hasCue, isWord, termsOf } from "./terms";
import type { Names } from "./tokens";
import type { World } from "./world";

export const snakeCase = (name: string): string =>
  name.replace(/([a-z\d])([A-Z])/g, "$1_$2").toLowerCase();

const INTRODUCES_TOOL = /^(?:use|using|call|calling|see|try|prefer|take)$/;

/** Tells `update_event` from `event_id`, in a description whose tool has these parameters. */
export function toolNamesIn(
  { neighbours, vocabulary }: Omit<World, "dialect">,
  parameters: string[],
): Names["isTool"] {
  const ownWords = new Set(parameters.map(snakeCase));
  return (name, wordBefore) => {
    if (neighbours.some((job) => job.name && snakeCase(job.name) === name)) return true;
    if (ownWords.has(name)) return false;
    if (INTRODUCES_TOOL.test(wordBefore)) return true;
    const words = termsOf(name.replace(/[_.]/g, " "));
    const [first, last] = [words[0], words.slice(-1)];
    const isField =
      (hasCue(last, "receipt") && !isWord(last[0], "status")) ||
      (words.length === 2 && isWord(last[0], "at on date time amount number code count status"));
    if (!first || isField || first.text.endsWith("ed")) return false;
    const hasVerb = words.some((word) => vocabulary.senseOf(word)?.asVerb.size);
    return hasVerb || !vocabulary.topical.has(rootOf(first.text));
  };
}
