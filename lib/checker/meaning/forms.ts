import { isAdverb, isDeterminer, isParticiple } from "./grammar";
import { hasCue, hasWord, isCue, isWord, type Term } from "./terms";

/** "Book" is a verb, "a booking" a noun, and "already booked" a state that names no job. */
export type Form = "verb" | "noun" | "state";

/** "Wants it cancelled" and "is cancelled" name the job. "Was cancelled" and "the cancelled one" do not. */
function formOfParticiple(before: Term[]): Form {
  const last = before.at(-1);
  const isPast =
    hasWord(before.slice(-2), "already has was were been what what's that that's they've") ||
    isWord(last, "have had previously");
  const isWished =
    hasWord(before, "want wants need needs get gets have like") || isWord(before[0], "has");
  const isPassive =
    isWord(last, "be gets") || (isWord(last, "is are") && !hasCue(before, "condition"));
  return (isWished || isPassive) && !isPast && !isDeterminer(last) ? "verb" : "state";
}

/**
 * The form of a word, by the words around it. Taggers are not used: they take the opening word of
 * "Books a slot" for a noun, and most descriptions open so.
 */
export function formAt(terms: Term[], place: number, isThing: boolean): Form {
  const [before, term, after] = [terms[place - 1], terms[place] as Term, terms[place + 1]];
  if (isParticiple(term)) return formOfParticiple(terms.slice(0, place));
  if (isDeterminer(before)) return "noun";
  if (isWord(before, "is are") && !/ing$/.test(term.text)) return "state";
  // In "news that the team should read" nobody asks the tool to read.
  if (isWord(before, "should can could may") && hasCue(terms.slice(0, place), "relative"))
    return "state";
  // Of a quoted request, only the opening word is taken for its verb.
  if (term.isQuoted)
    return before?.isQuoted && !["to", "please", "you", "i"].includes(before.text)
      ? "noun"
      : "verb";
  if (isCue(after, "determiner") && !isWord(after, "of that which")) return "verb";
  // In "a class, shift or exam" the list is one of nouns.
  if (isWord(before, ", or") && isDeterminer(terms[place - 3])) return "noun";
  if (isWord(before, "from into in") && !after?.isContent) return "noun";
  const followsWord = before !== undefined && before.isContent && !isAdverb(before);
  if (isThing)
    return followsWord || isWord(before, "about with on in at by from get pass give make")
      ? "noun"
      : "verb";
  // "A shopper cancels", but "a budget review".
  const couldHaveSubject = /(?:s|ing)$/.test(term.text) && !isDeterminer(terms[place - 2]);
  return followsWord && !couldHaveSubject ? "noun" : "verb";
}
