import type { Job } from "./brief";
import { rootsOf } from "./roots";
import type { Statement } from "./statements";
import { hasCue, isContent, isWord, opensCue, type Term } from "./terms";
import { familyOfJob, WEIGHT } from "./vocabulary";
import type { World } from "./world";

/** How a promised result stands to the tool's job. */
export type Result =
  | { kind: "fitting"; isSure: boolean }
  | { kind: "rival"; job: Job }
  | { kind: "denied" | "empty" | "foreign" | "doubtful" };

/** Any tool may give these, though they are too common to mark a sentence as telling of a result. */
const ANY_RESULT = new Set(
  rootsOf(
    "number code key message record object summary count timestamp success false transaction token handle warning state",
  ),
);

/** "Or an error if the room is taken" tells of another outcome, and may speak of anything. */
function mainResult(terms: Term[]): Term[] {
  const end = terms.findIndex(
    (term, place) =>
      terms.slice(0, place).some(isContent) &&
      (isWord(term, "error", "or", "so") || opensCue(term, "condition")),
  );
  return end < 0 ? terms : terms.slice(0, end);
}

export function resultOf({ terms: all, aim, isDenied }: Statement, world: World): Result {
  if (isDenied) return { kind: "denied" };
if (all.some((term, place) => place < 8 && isWord(term, "whatever", "anything", "everything"))) return { kind: "empty" };
  const terms = mainResult(all);
  const foreign = terms.filter((term) => aim.foreign.includes(term));
  // In "the flight number" the number is as foreign as the flight.
  const isOfForeign = (place: number): boolean =>
    foreign.some((term) => term === terms[place - 1] && !term.text.endsWith("ed"));
  const receipts = terms.filter(
    (term, place) => (hasCue(term, "receipt") || ANY_RESULT.has(term.root)) && !isOfForeign(place),
  );
  const weightFor = (term: Term, job: Job): number => {
    const sense = world.vocabulary.senses.at([term.root], 0)?.value;
    const isListed = sense?.asVerb.get(job) === WEIGHT.listedVerb && !sense.isThing;
    const isDone = term.text.endsWith("ed") && (sense?.asVerb.get(job) ?? 0) >= WEIGHT.kindredVerb;
    return Math.max(
      sense?.asNoun.get(job) ?? 0,
      (isListed || isDone) && familyOfJob(job) !== "read" ? WEIGHT.does : 0,
    );
  };
  const promised = terms.filter((term) => isContent(term) && world.results.has(term.root));
  const own = terms.filter(
    (term) =>
      isContent(term) && (promised.includes(term) || weightFor(term, world.job) >= WEIGHT.thing),
  );
  const rivals = world.neighbours.map((job) => ({
    job,
    words: terms.filter(
      (term) =>
        isContent(term) &&
        !own.includes(term) &&
        !receipts.includes(term) &&
        weightFor(term, job) >= WEIGHT.thing,
    ),
  }));
  const [rival] = rivals.toSorted((a, b) => b.words.length - a.words.length);
  const fitting = new Set([...own, ...receipts]).size;
  const strays = foreign.length + (rival?.words.length ?? 0);
  const reader = world.neighbours.find((job) => familyOfJob(job) === "read");
  const opensWithList =
    terms.slice(0, 3).some((term) => isWord(term, "list", "all", "every")) &&
    !terms.some((term) => isWord(term, "id", "confirmation"));
  if (reader && opensWithList && !world.onlyReads && !world.results.has("list"))
    return { kind: "rival", job: reader };

  if (fitting === 0 && strays === 0)
    return { kind: (terms.some(isContent) && aim.topical.length > 0) || isWord(terms.at(-1), "it", "them") && terms.length === 1 ? "doubtful" : "empty" };
  const sure = new Set([...promised, ...receipts]).size;
  const isDoneElsewhere =
    rival?.words.some(({ text }) => text.endsWith("ed")) &&
    !own.some(({ text }) => text.endsWith("ed")) &&
    !terms.some((term) => isWord(term, "id"));
  if (isDoneElsewhere && rival) return { kind: "rival", job: rival.job };
  if (fitting === 0 && strays < (isWord(terms[0], "it") ? 3 : 2)) return { kind: "doubtful" };
  if (strays > 2 * fitting || (sure === 0 && strays >= 2 && strays >= fitting)) {
    return rival && rival.words.length >= foreign.length
      ? { kind: "rival", job: rival.job }
      : { kind: "foreign" };
  }
  // "Returns the book to its shelf" is another sense of the word.
const isGivenBack = receipts.length === 0 && terms.some((term, place) => place < 4 && isWord(term, "to") && hasCue(terms[place + 1], "determiner"));
if (isGivenBack || (strays > fitting + 1)) return { kind: "doubtful" };
  return { kind: "fitting", isSure: sure > 0 };
}
