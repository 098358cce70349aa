import type { Job } from "./brief";
import { LIGHT_VERBS, VAGUE_VERBS } from "./families";
import { has, opensQuestion, predicateOf } from "./grammar";
import { hasCue, isContent, isWord, type Term } from "./terms";
import { familyOfJob, keysOf, WEIGHT, type Sense } from "./vocabulary";
import type { World } from "./world";

/** "Book" is a verb, "a booking" a noun, and "already booked" a state that names no job. */
type Form = "verb" | "noun" | "state";

/** A word or phrase of the world, where it stands in a text. */
export type Mention = {
  place: number;
  end: number;
  sense: Sense;
  form: Form;
  /** As "get" in "wants to get money back", it leaves the meaning to the words after it. */
  isLight: boolean;
  isOpening: boolean;
  /** It follows such a verb, as in "makes a transfer". */
  isObjectOfLight: boolean;
};

const PREPOSITIONS = ["about", "with", "on", "in", "at", "by", "from"];
const IRREGULAR_PARTICIPLES = [
  "paid",
  "sent",
  "made",
  "found",
  "bought",
  "held",
  "written",
  "taken",
  "struck",
  "repaid",
];
const LEADS_TO_WISH = ["want", "wants", "need", "needs", "get", "have", "like"];
const LEADS_TO_PAST = [
  "already",
  "has",
  "was",
  "were",
  "been",
  "what",
  "what's",
  "that",
  "that's",
  "they've",
];

export const isParticiple = ({ text }: Term): boolean =>
  /[^e]ed$/.test(text) || IRREGULAR_PARTICIPLES.includes(text);

/** "Wants it cancelled" and "is cancelled" name the job. "Was cancelled" and "the cancelled one" do not. */
function formOfParticiple(before: Term[]): Form {
  const last = before.at(-1);
  const isPast =
    before.slice(-2).some((term) => isWord(term, ...LEADS_TO_PAST)) ||
    isWord(last, "have", "had", "previously");
  const isWished = before.some((term) => isWord(term, ...LEADS_TO_WISH));
  return (isWished ||
    isWord(last, "be", "gets") ||
    (isWord(last, "is", "are") && !has(before, "condition"))) &&
    !isPast
    ? "verb"
    : "state";
}

const isDeterminer = (term: Term | undefined): boolean =>
  (hasCue(term, "determiner") && !isWord(term, "this", "that", "which", "one")) ||
  (term?.cues.size === 0 && term.text.endsWith("'s")) ||
  (hasCue(term, "person") && Boolean(term?.text.endsWith("'s")));

function formAt(terms: Term[], place: number, sense: Sense): Form {
  const [term, before, after] = [terms[place] as Term, terms[place - 1], terms[place + 1]];
  if (isDeterminer(before)) return isParticiple(term) ? "state" : "noun";
  if (isParticiple(term)) return formOfParticiple(terms.slice(0, place));
  // Of a quoted request, only the opening word is taken for its verb.
  if (term.isQuoted)
    return before?.isQuoted && !["to", "please", "you", "i"].includes(before.text)
      ? "noun"
      : "verb";
  if (hasCue(after, "determiner") && !isWord(after, "of", "that", "which")) return "verb";
  // In "a class, shift or exam" the list is one of nouns.
  if (isWord(before, ",", "or") && isDeterminer(terms[place - 3])) return "noun";
  const followsWord = before !== undefined && isContent(before) && !before.text.endsWith("ly");
  // In "send email" and "from checking" the word is an object.

  if (isWord(before, "from", "into", "in") && !isContent(after ?? (before as Term))) return "noun";
  if (sense.isThing) return followsWord || isWord(before, ...PREPOSITIONS) ? "noun" : "verb";
  return followsWord && (!/(?:s|ing)$/.test(term.text) || isDeterminer(terms[place - 2]))
    ? "noun"
    : "verb";
}

export function mentionsIn(terms: Term[], { vocabulary, job }: World): Mention[] {
  const keys = keysOf(terms);
  const predicate = predicateOf(terms.slice(terms.findIndex((term) => isWord(term, ":")) + 1));
  const namesOwnJob = ({ root }: Term): boolean =>
    vocabulary.senses.at([root], 0)?.value.asVerb.get(job) === WEIGHT.listedVerb &&
    familyOfJob(job) !== "create";
  const standsAlone = (place: number, sense: Sense): boolean => {
    const next = terms.slice(place + 1, place + 4);
    if (isWord(terms[place], "see")) return opensQuestion(next[0]) || isDeterminer(next[0]);
    const isTelling = [...sense.asVerb].some(
      ([each, weight]) => weight === WEIGHT.listedVerb || familyOfJob(each) === "read",
    );
    return terms[place] === predicate && isTelling && !next.some(namesOwnJob);
  };
  const taken = new Set<number>();
  return terms.flatMap((term, place) => {
    const match =
      taken.has(place) || term.isTool
        ? undefined
        : vocabulary.senses.at(keys, place, { allowsGap: true });
    if (!match) return [];
    const { value: sense, places } = match;
    // "Tell" and "request" mostly introduce a user's wish, and are no job of their own.
    const isOnlyCue =
      places.length === 1 && hasCue(term, "wish", "use") && keys[place] === term.root;
    if (
      isOnlyCue &&
      !term.isQuoted &&
      !isWord(terms[place - 1], "to") &&
      (term !== predicate || hasCue(term, "use"))
    )
      return [];
    places.forEach((each) => taken.add(each));
    const before = terms.slice(Math.max(0, place - 4), place);
    return {
      place,
      end: places.at(-1) ?? place,
      sense,
      form: formAt(terms, place, sense),
      isLight: places.length === 1 && LIGHT_VERBS.has(term.root) && !standsAlone(place, sense),
      isOpening: term === predicate,
      isObjectOfLight:
        before.some(
          (each) =>
            LIGHT_VERBS.has(each.root) ||
            VAGUE_VERBS.has(each.root) ||
            each.root === "creat" ||
            hasCue(each, "wish", "giving"),
        ) && !before.some((each) => isWord(each, "of", "about")),
    };
  });
}

const isListedFor = ({ sense }: Mention, job: Job): boolean =>
  sense.asVerb.get(job) === WEIGHT.listedVerb;

const isListedElsewhere = (mention: Mention, job: Job): boolean =>
  !isListedFor(mention, job) && [...mention.sense.asVerb.values()].includes(WEIGHT.listedVerb);

/** Whether it names the job itself, as "cancels" and "a cancellation" do. */
export function namesJob(mention: Mention, job: Job): boolean {
  const { sense, form, isLight, isOpening, isObjectOfLight } = mention;
  if (form === "verb")
    return (
      isListedFor(mention, job) ||
      (sense.asVerb.get(job) === WEIGHT.kindredVerb &&
        !isListedElsewhere(mention, job) &&
        (!isLight || isOpening))
    );
  // Where bookings are what every job is about, "a booking" names none of them.
  return form === "noun" && isListedFor(mention, job) && (!sense.isThing || isObjectOfLight);
}

export function weightOf(mention: Mention, job: Job): number {
  const { sense, form, isLight } = mention;
  const asNoun = sense.asNoun.get(job) ?? 0;

  const asVerb = (sense.asVerb.get(job) ?? 0) / (isListedElsewhere(mention, job) ? 2 : 1);
  if (form === "state")
    return isListedFor(mention, job) && !sense.isThing ? (job.name ? WEIGHT.thing : 0) : asNoun;
  if (form === "verb")
    return Math.max(isLight ? asVerb * 0.75 : asVerb, sense.asVerb.size > 0 ? asNoun / 2 : asNoun);
  if (namesJob(mention, job)) return Math.max(asNoun, WEIGHT.kindredVerb);
  return Math.max(asNoun, sense.isThing ? 0 : asVerb / 2);
}

/** A noun that the brief says of the tool and of a neighbour tells nothing of which is meant. */
export function isShared(mention: Mention, { job, neighbours }: World): boolean {
  const own = weightOf(mention, job);
  const namesOwnJob = namesJob(mention, job) && familyOfJob(job) !== "create";
  const most = Math.max(0, ...neighbours.map((each) => weightOf(mention, each)));
  // Kinship alone does not make a word the tool's own: "email" belongs to the neighbour that sends it.
  const isOwnWord = mention.sense.asNoun.has(job) || isListedFor(mention, job);
  return own > 0 && isOwnWord && !namesOwnJob && most >= own / 2;
}
