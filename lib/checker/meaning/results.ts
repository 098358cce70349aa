import { foreignness } from "./aim";
import type { Job } from "./brief";
import { EVERYDAY } from "./cues";
import { isParticiple } from "./mentions";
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

const isReceipt = (term: Term): boolean => hasCue(term, "receipt") || ANY_RESULT.has(term.root);

/** "Or an error if the room is taken" tells of another outcome, and may speak of anything. */
function mainResult(terms: Term[]): Term[] {
  const end = terms.findIndex(
    (term, place) =>
      terms.slice(0, place).some(isContent) &&
      (isWord(term, "error", "or", "so") || opensCue(term, "condition")),
  );
  return end < 0 ? terms : terms.slice(0, end);
}

/** Whose id or status it is: "flight" in "the flight number" and in "the id of the flight". */
function ownersIn(terms: Term[]): Term[] {
  return terms.flatMap((term, place) => {
    if (!isWord(term, "id", "identifier", "number", "code", "reference", "status")) return [];
    if (isWord(term, "number") && isWord(terms[place + 1], "of")) return [];
    const isOf = isWord(terms[place + 1], "of") && hasCue(terms[place + 2], "determiner");
    const owner = isOf
      ? terms
          .slice(place + 2)
          .find((each) => isContent(each) && !isWord(each, "new") && !isParticiple(each))
      : terms[place - 1];
    return owner && isContent(owner) && !isParticiple(owner) ? [owner] : [];
  });
}

/** How strongly a word of a result points to a job. "Deleted" does, and so does "cancellation". */
function weightFor(term: Term, job: Job, { vocabulary }: World): number {
  const sense = vocabulary.senses.at([term.root], 0)?.value;
  const asVerb = familyOfJob(job) === "read" ? 0 : (sense?.asVerb.get(job) ?? 0);
  const tellsOfDeed =
    asVerb === WEIGHT.listedVerb || (isParticiple(term) && asVerb >= WEIGHT.kindredVerb);
  return Math.max(sense?.asNoun.get(job) ?? 0, tellsOfDeed ? WEIGHT.does : 0);
}

/** The words of a result, sorted by whose they are. */
function sorted(
  { terms: all, aim }: Statement,
  world: World,
): Record<"promised" | "own" | "receipts" | "strangers" | "foreign", Term[]> & {
  rival?: { job: Job; words: Term[] };
} {
  const terms = mainResult(all);
  const content = terms.filter(isContent);
  const promised = content.filter(({ root }) => world.results.has(root));
  const isOwn = (term: Term): boolean =>
    promised.includes(term) ||
    world.results.has(term.root) ||
    weightFor(term, world.job, world) >= WEIGHT.thing;
  const isHarmless = (term: Term): boolean =>
    isOwn(term) ||
    hasCue(term, "receipt") ||
    isWord(term, "transaction", "record", "unique", "new", "success");
  const strangers = ownersIn(terms).filter(
    (owner) => !isHarmless(owner) && !world.familiar.has(owner.root),
  );
  const foreign = content.filter(
    (term) => (aim.foreign.includes(term) && !isOwn(term)) || strangers.includes(term),
  );
  const [rival] = world.neighbours
    .map((job) => ({
      job,
      words: content.filter(
        (term) => !isOwn(term) && !isReceipt(term) && weightFor(term, job, world) >= WEIGHT.thing,
      ),
    }))
    .filter(({ words }) => words.length > 0)
    .sort((a, b) => b.words.length - a.words.length);
  // Beside "the flight number", a status and a link are the flight's too.
  const isTelling = (term: Term): boolean =>
    strangers.length === 0 || (!isReceipt(term) && !EVERYDAY.has(term.root));
  return {
    strangers,
    promised: promised.filter(isTelling),
    own: content.filter((term) => isOwn(term) && isTelling(term)),
    receipts: terms.filter((term) => isReceipt(term) && isTelling(term)),
    foreign: foreign.filter((term) => !rival?.words.includes(term)),
    rival,
  };
}

/** The neighbour that reads, where a tool that does not promises a list of things. */
function listerOf(terms: Term[], world: World): Job | undefined {
  const opensWithList = terms.slice(0, 3).some((term) => isWord(term, "list", "all", "every"));
  const isOwn =
    world.onlyReads ||
    world.results.has("list") ||
    terms.some(
      (term) =>
        isWord(term, "id", "confirmation") ||
        (isParticiple(term) && weightFor(term, world.job, world) > 0),
    );
  return opensWithList && !isOwn
    ? world.neighbours.find((job) => familyOfJob(job) === "read")
    : undefined;
}

export function resultOf(statement: Statement, world: World): Result {
  const { terms, aim, isDenied } = statement;
  if (isDenied) return { kind: "denied" };
  if (terms.slice(0, 8).some((term) => isWord(term, "whatever", "anything", "everything")))
    return { kind: "empty" };
  const lister = listerOf(terms, world);
  if (lister) return { kind: "rival", job: lister };

  const { promised, own, receipts, strangers, foreign, rival } = sorted(statement, world);
  const fitting = new Set([...own, ...receipts]).size;
  const sure = new Set([...promised, ...receipts]).size;
  const strays = foreign.length + (rival?.words.length ?? 0);
  const isOnlyPronoun = isWord(terms[0], "it") && terms.length === 1;
  if (fitting === 0 && strays === 0)
    return { kind: aim.topical.length > 0 || isOnlyPronoun ? "doubtful" : "empty" };

  const isDoneElsewhere =
    rival?.words.some((term) => isParticiple(term) && !isWord(term, "updated", "scheduled")) &&
    !own.some(
      (term) =>
        isParticiple(term) ||
        (promised.includes(term) && !world.things.has(term.root) && !EVERYDAY.has(term.root)),
    ) &&
    !terms.some((term) => isWord(term, "id"));
  const isOutnumbered = strays >= 2 && (strays > 2 * fitting || (sure === 0 && strays >= fitting));
  if (
    rival &&
    (isDoneElsewhere ||
      (isOutnumbered &&
        rival.words.filter(({ root }) => !EVERYDAY.has(root)).length >=
          Math.max(2, foreign.length)))
  )
    return { kind: "rival", job: rival.job };
  const isPlainlyForeign =
    strangers.length >= 2 ||
    foreignness(foreign) + (rival?.words.length ?? 0) >= 3 ||
    (foreign.some(
      (term) => strangers.includes(term) && isWord(terms[terms.indexOf(term) + 1], "id"),
    ) &&
      own.length === 0 &&
      strangers.length === foreign.length);
  if (
    (isOutnumbered || fitting === 0) &&
    isPlainlyForeign &&
    !terms.slice(0, 2).some((term) => isWord(term, "it"))
  )
    return { kind: "foreign" };
  // "Returns the book to its shelf" is another sense of the word.
  const isGivenBack =
    receipts.length === 0 &&
    terms
      .slice(0, 4)
      .some((term, place) => isWord(term, "to") && hasCue(terms[place + 1], "determiner"));
  if (
    fitting === 0 ||
    isGivenBack ||
    (strays > 0 &&
      [...own, ...receipts].every((term) => EVERYDAY.has(term.root) && !hasCue(term, "receipt")) &&
      foreign.length > 0) ||
    strays > fitting + 1
  )
    return { kind: "doubtful" };
  return { kind: "fitting", isSure: sure > 0 };
}
