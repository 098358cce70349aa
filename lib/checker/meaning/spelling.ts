import { distance } from "fastest-levenshtein";
import { memoized } from "../prose/words";
import { rootOf } from "./roots";

const MIN_LENGTH = 5;

function isOneSlipFrom(word: string, known: string): boolean {
  if (word[0] !== known[0] || Math.abs(word.length - known.length) > 1) return false;
  const isSwap = [...word].sort().join("") === [...known].sort().join("");
  // In a short word, another letter mostly makes another word: "train" and "trail".
  const isReplaced = word.length === known.length && !isSwap;
  if (isReplaced && word.length < 7) return false;
  return distance(word, known) <= (isSwap ? 2 : 1);
}

/** Mends a word that is one slip of the keyboard away from a known one. */
export function speller(
  knownWords: string[],
  isOrdinary: (root: string) => boolean,
): (word: string) => string {
  const roots = new Set(knownWords.map(rootOf));
  const long = [...new Set(knownWords)].filter((word) => word.length >= MIN_LENGTH);
  return memoized((word) => {
    if (word.length < MIN_LENGTH || roots.has(rootOf(word)) || isOrdinary(rootOf(word)))
      return word;
    for (const ending of ["", "s", "ed", "ing"].filter((each) => word.endsWith(each))) {
      const base = word.slice(0, word.length - ending.length);
      const known = base.length >= MIN_LENGTH && long.find((each) => isOneSlipFrom(base, each));
      if (known) return known + ending;
    }
    return word;
  });
}
