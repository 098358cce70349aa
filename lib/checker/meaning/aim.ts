import { maxBy, sumBy, uniqBy } from "es-toolkit";
import type { Job } from "./brief";
import { EVERYDAY, STOCK_SUBJECTS } from "./cues";
import { asksQuestion, isAdverb, isParticiple, wishPlaceIn } from "./grammar";
import { isListedFor, mentionsIn, namesJob, weightOf, type Mention } from "./mentions";
import { isVerb, pullOf, type Pull } from "./pull";
import { jobsQuotedIn } from "./requests";
import { hasPhrase } from "./roots";
import { hasCue, hasWord, isCue, isWord, opensCue, type Term } from "./terms";
import type { World } from "./world";

/** What a run of words is about. */
export type Aim = {
  own: Pull;
  rivals: Pull[];
  /** The one of those that pulls most. */
  rival: Pull;
  /** By how much the tool's own job is ahead of that one. */
  lead: number;
  /** Neighbours' jobs that are named side by side with another, as in "book, move or cancel". */
  alsoNamed: Job[];
  /** Words of this world. */
  topical: Term[];
  /** One of those is what the brief is about, and not only a word of its requests. */
  isOnSubject: boolean;
  /** Words that are of neither this world nor every world. */
  foreign: Term[];
  /** Words that narrow the tool's own job to some of its cases. */
  narrowing: Term[];
  /** What is wished for in foreign words: "tidy" in "wants to tidy up". */
  foreignWishes: Term[];
  isEmpty: boolean;
};

/** Reasons and concessions are left out. */
function withoutAsides(terms: Term[]): Term[] {
  let isAside = false;
  return terms.filter((term) => {
    if (opensCue(term, "aside")) isAside = true;
    if (isWord(term, ", )")) isAside = false;
    return !isAside;
  });
}

function namedSideBySide(terms: Term[], verbs: Mention[], { job, neighbours }: World): Job[] {
  const neighbourOf = ({ sense }: Mention): Job[] =>
    sense.asVerb.has(job) ? [] : neighbours.filter((each) => isListedFor(sense, each)).slice(0, 1);
  return verbs.flatMap((verb, index) => {
    const previous = verbs[index - 1];
    if (!previous || verb.isLight) return [];
    const join = terms.slice(0, verb.place).findLast((term) => !isWord(term, "to wants asks"));
    const isInList =
      isWord(join, "or") ||
      (isWord(join, ",") && previous.terms.includes(terms[verb.place - 2] as Term));
    return isInList ? [verb, previous].flatMap(neighbourOf) : [];
  });
}

const SURE_LEAD = 3;

/** Each part of "wants to quit or wants a break" is read by itself, so that one cannot hide the other. */
function wishedSideBySide(terms: Term[], world: World): Job[] {
  const isOr = (term: Term, place: number): boolean =>
    isWord(term, "or") &&
    (opensCue(terms[place + 1], "wish") || wishPlaceIn(terms.slice(place + 1, place + 4)) >= 0);
  const ors = [...terms.keys()].filter((place) => isOr(terms[place] as Term, place));
  if (ors.length === 0) return [];
  return [-1, ...ors].flatMap((start, index) => {
    const wish = terms.slice(start + 1, ors[index]);
    const { rival, lead, alsoNamed } = aimOf(wish, world);
    return lead <= -SURE_LEAD && world.neighbours.includes(rival.job) ? [rival.job] : alsoNamed;
  });
}

/** Which of the words are of this world, which are foreign, and which narrow the tool's job. */
function sortWords(
  terms: Term[],
  mentions: Mention[],
  world: World,
): Pick<Aim, "topical" | "foreign" | "narrowing"> {
  const { job, neighbours, vocabulary, familiar, roleWords, dialect } = world;
  const mentionOf = (term: Term): Mention | undefined =>
    mentions.find((each) => each.terms.includes(term));
  const content = terms.filter(({ isContent, text }) => isContent && !/^\d/.test(text));
  // In "when the user asks for one" the word stands for the thing.
  const isPronoun = (term: Term, place: number): boolean =>
    isWord(term, "one") && hasCue(terms.slice(Math.max(0, place - 2), place), "wish");
  const topical = terms.filter(
    (term, place) =>
      isPronoun(term, place) ||
      (vocabulary.topical.has(term.root) && (term.isContent || mentionOf(term)?.sense.isThing)),
  );
  const isPlaced = (mention: Mention | undefined): boolean =>
    // "Booking" is kin to creating as a verb, but as a noun it is a subject like any other.
    [job, ...neighbours].some(
      (each) =>
        mention &&
        (mention.sense.asNoun.has(each) ||
          (mention.form === "noun" ? namesJob(mention, each) : mention.sense.asVerb.has(each))),
    );
  const isOrdinary = (term: Term): boolean =>
    EVERYDAY.has(term.root) || familiar.has(term.root) || isCue(term, "receipt") || isAdverb(term);
  // "Not for renaming folders" narrows the job, though a request for it may mention a folder.
  const isNeighbours = ({ sense, terms }: Mention): boolean =>
    !terms.some(({ root, text }) => roleWords.has(root) || hasPhrase(job.does, text)) &&
    !sense.asVerb.has(job) &&
    neighbours.some((each) => (sense.asNoun.get(each) ?? 0) > (sense.asNoun.get(job) ?? 0));
  const isOfOwnJob = (term: Term): boolean => {
    const mention = mentionOf(term);
    return (
      dialect.things.has(term.root) ||
      (mention ? weightOf(mention, job) > 0 && !isNeighbours(mention) : roleWords.has(term.root))
    );
  };
  return {
    topical,
    foreign: content.filter(
      (term) => !topical.includes(term) && !isPlaced(mentionOf(term)) && !isOrdinary(term),
    ),
    narrowing: terms.filter(
      (term) =>
        isCue(term, "lack") ||
        isWord(term, "else's") ||
        (content.includes(term) && !isOfOwnJob(term)),
    ),
  };
}

export function aimOf(words: Term[], world: World): Aim {
  const terms = withoutAsides(words);
  const mentions = mentionsIn(terms, world);
  const isQuestion = asksQuestion(terms);
  const asking = { isQuestion, quoted: jobsQuotedIn(terms, [world.job, ...world.neighbours]) };
  const own = pullOf(world.job, mentions, asking, world);
  const rivals = world.rivals.map((job) => pullOf(job, mentions, asking, world));
  const rival = maxBy(rivals, ({ score }) => score) as Pull;
  const sorted = sortWords(terms, mentions, world);
  const isWished = (term: Term): boolean => {
    const before = terms.slice(0, terms.indexOf(term));
    return isWord(before.at(-1), "to") || (isParticiple(term) && hasWord(before, "want wants"));
  };
  // "Notified" may tell of a result, but in "asks not to be notified" it is the point.
  const saysSomething = terms.some(
    (term, place) =>
      (term.isContent && !/^\d/.test(term.text)) ||
      (isCue(term, "giving") && isWord(terms[place - 1], "be")),
  );
  return {
    own,
    rivals,
    rival,
    lead: own.score - rival.score,
    alsoNamed: [
      ...namedSideBySide(terms, mentions.filter(isVerb), world),
      ...wishedSideBySide(terms, world),
    ],
    ...sorted,
    isOnSubject: sorted.topical.some(
      (term) => world.vocabulary.subjects.has(term.root) || isWord(term, "one"),
    ),
    foreignWishes: sorted.foreign.filter(isWished),
    isEmpty: !saysSomething && !isQuestion && mentions.length + sorted.topical.length === 0,
  };
}

export const isStockSubject = ({ root }: Term): boolean => STOCK_SUBJECTS.has(root);

/** How much some foreign words show of another subject. A user's quoted words may be about anything. */
export const foreignness = (terms: Term[]): number =>
  sumBy(
    uniqBy(terms, ({ root }) => root),
    (term) => (isStockSubject(term) ? 3 : term.isQuoted ? 0.5 : 1),
  );

/** "Creates a report from live satellite data" has the right verb, and little else. */
export function isMostlyForeign({ foreign, topical, own }: Aim): boolean {
  const atHome = 2 * topical.length + own.detail + (own.verb === "listed" ? 1 : 0);
  return foreignness(foreign) >= 3 && foreignness(foreign) > atHome;
}

function isForeign({ own, rivals, topical, foreign, isOnSubject }: Aim): boolean {
  if (isOnSubject) return false;
  if (!own.verb && topical.length === 0 && foreign.some(isStockSubject)) return true;
  // "Schedules something new, like a haircut" has more to show than its one unknown word.
  const ofThisWorld = [own, ...rivals].filter(({ job }) => job.verbs.length > 0 || job.words);
  const evidence = Math.max(...ofThisWorld.map(({ score }) => score));
  const hasVerb = ofThisWorld.some(({ verb }) => verb);
  return foreignness(foreign) > topical.length + (hasVerb ? evidence / 2 : evidence * 1.5);
}

/** `own` and `rival` point to one job. `near` is of this world, and names no job clearly. */
type Direction = "own" | "rival" | "near" | "foreign" | "empty";

const CLEAR_LEAD = 1;

export function directionOf(aim: Aim): Direction {
  if (aim.isEmpty) return "empty";
  if (isForeign(aim)) return "foreign";
  if (aim.lead >= CLEAR_LEAD || (aim.lead > 0 && aim.rival.score === 0)) return "own";
  return aim.lead <= -CLEAR_LEAD ? "rival" : "near";
}
