import { hasCue, isContent, type Term } from "./terms";

const ENDS_SCOPE = new Set([",", ";", ":", "(", ")", "—", "?", "and", "but", "so", "for"]);
const MOST_DENIED = 2;

/**
 * For each term, whether a negation before it denies it. In "has not finished the book yet" that is
 * "finished" and "book". A negation reaches two words that carry meaning, and no further than its phrase.
 */
export function denialsIn(terms: Term[]): boolean[] {
  let reach = 0;
  return terms.map((term) => {
    if (hasCue(term, "negation", "lack", "contrast")) {
      reach = MOST_DENIED;
      return false;
    }
    if (ENDS_SCOPE.has(term.text) || hasCue(term, "condition", "relative")) reach = 0;
    const isDenied = reach > 0;
    if (isContent(term)) reach--;
    return isDenied;
  });
}
