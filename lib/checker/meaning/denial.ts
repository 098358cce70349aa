import { isCue, type Term } from "./terms";

const ENDS_SCOPE = new Set([",", ";", ":", "(", ")", "—", "?", "and", "but", "so", "for"]);
const MAX_DENIED = 2;

/**
 * For each term, whether a negation before it denies it. In "has not finished the book yet" that is
 * "finished" and "book". A negation reaches two words that carry meaning, and no further than its phrase.
 */
function denialsIn(terms: Term[]): boolean[] {
  let reach = 0;
  return terms.map((term) => {
    if (isCue(term, "negation", "lack", "contrast")) {
      reach = MAX_DENIED;
      return false;
    }
    if (ENDS_SCOPE.has(term.text) || isCue(term, "condition", "relative")) reach = 0;
    const isDenied = reach > 0;
    if (term.isContent) reach--;
    return isDenied;
  });
}

/** The roots by which words are looked up. A denied word is another word: "not finish" is not "finish". */
export function keysOf(terms: Term[]): string[] {
  const denials = denialsIn(terms);
  return terms.map(({ root }, place) => (denials[place] ? `not ${root}` : root));
}
