import { maxBy, sum, uniqBy } from "es-toolkit";
import type { Job } from "./brief";
import { EVERYDAY, STOCK_SUBJECTS } from "./cues";
import { asksQuestion } from "./grammar";
import { isParticiple, isShared, mentionsIn, namesJob, weightOf, type Mention } from "./mentions";
import { hasCue, isContent, isWord, opensCue, type Term } from "./terms";
import { WEIGHT } from "./vocabulary";
import type { World } from "./world";

/** How strongly some words point to one job. */
export type Pull = {
  job: Job;
  score: number;
  /** A verb names the job, and not only the words around it. `listed` is one that the brief gives. */
  verb?: "listed" | "kindred";
  /** How much of the score comes from words that are neither its verbs nor its things. */
  detail: number;
};

/** What a run of words is about. */
export type Aim = {
  own: Pull;
  /** The other job to which they point most. */
  rival: Pull;
  rivals: Pull[];
  /** By how much the tool's own job is ahead of that one. */
  lead: number;
  /** Neighbours' jobs that are named side by side with another, as in "book, move or cancel". */
  alsoNamed: Job[];
  /** Words of this world. */
  topical: Term[];
  /** Words that are of neither this world nor every world. */
  foreign: Term[];
  /** Words that narrow the tool's own job to some of its cases. */
  narrowing: Term[];
  /** Something is wished for in a word that the checker does not know. */
  hasUnknownVerb: boolean;
  isEmpty: boolean;
};

/** The first verb says what is asked for. Later ones mostly give a reason or a side effect. */
const HEAD_BONUS = 1.5;
const LATER_VERB_SHARE = 1 / 3;
/** The words around the verb add up, but to no more than the first verb is worth. */
const MOST_DETAIL = 4;

const isVerb = ({ form, sense }: Mention): boolean => form === "verb" && sense.asVerb.size > 0;

function pullOf(job: Job, terms: Term[], mentions: Mention[], world: World): Pull {
  const verbs = mentions.filter(isVerb);
  const head = verbs.find(({ isLight }) => !isLight);
  // A light verb may stand for the tool's own job, but is too little to send a request elsewhere.
  const byVerbs = verbs
    .filter(({ isLight }) => job === world.job || !isLight)
    .map((verb) => weightOf(verb, job) * (verb === head ? HEAD_BONUS : 1));
  const isAsked = asksQuestion(terms) && world.vocabulary.answersQuestions.has(job);
  const best = Math.max(0, ...byVerbs, isAsked ? WEIGHT.listedVerb : 0);

  const nouns = uniqBy(
    mentions.filter((each) => !isVerb(each) && !isShared(each, world)),
    ({ sense }) => sense,
  );
  const isMereThing = (mention: Mention): boolean =>
    job === world.job && mention.sense.isThing && !namesJob(mention, job);
  const byThings = Math.max(0, ...nouns.filter(isMereThing).map((each) => weightOf(each, job)));
  const detail = Math.min(
    MOST_DETAIL,
    sum(nouns.filter((each) => !isMereThing(each)).map((each) => weightOf(each, job))),
  );

  const naming = mentions.filter(
    (each) => namesJob(each, job) && (job === world.job || !each.isLight),
  );
  const isListed = naming.some(({ sense }) => sense.asVerb.get(job) === WEIGHT.listedVerb);
  const verb =
    isListed || (isAsked && !world.vocabulary.answersQuestions.has(world.job))
      ? "listed"
      : naming.length > 0 || isAsked
        ? "kindred"
        : undefined;
  const score = best + Math.max(0, sum(byVerbs) - best) * LATER_VERB_SHARE + byThings + detail;
  return { job, score, verb, detail };
}

function namedSideBySide(terms: Term[], verbs: Mention[], { job, neighbours }: World): Job[] {
  const jobOf = ({ sense }: Mention): Job | undefined =>
    sense.asVerb.has(job)
      ? undefined
      : neighbours.find((each) => sense.asVerb.get(each) === WEIGHT.listedVerb);
  return verbs.flatMap((verb, index) => {
    const previous = verbs[index - 1];
    if (!previous || verb.isLight) return [];
    const joins = terms
      .slice(0, verb.place)
      .findLast((term) => !isWord(term, "to", "wants", "asks"));
    const isListed = isWord(joins, "or") || (isWord(joins, ",") && previous.end === verb.place - 2);
    return isListed ? [verb, previous].flatMap((each) => jobOf(each) ?? []) : [];
  });
}

/** The second wish of "wants to quit or wants a break" is read by itself, so the first cannot hide it. */
function wishedBeside(terms: Term[], world: World): Job[] {
  const orAt = terms.findLastIndex(
    (term, place) => isWord(term, "or") && opensCue(terms[place + 1], "wish"),
  );
  if (orAt < 0) return [];
  return [terms.slice(0, orAt), terms.slice(orAt + 1)].flatMap((wish) => {
    const { rival, lead } = aimOf(wish, world);
    return lead <= -3 && world.neighbours.includes(rival.job) ? [rival.job] : [];
  });
}

/** Reasons and concessions are left out. */
function withoutAsides(terms: Term[]): Term[] {
  let isAside = false;
  return terms.filter((term) => {
    if (opensCue(term, "aside")) isAside = true;
    if (isWord(term, ",", ")")) isAside = false;
    return !isAside;
  });
}

export function aimOf(words: Term[], world: World): Aim {
  const terms = withoutAsides(words);
  const mentions = mentionsIn(terms, world);
  const mentionOf = new Map(
    mentions.flatMap((each) =>
      [each.place, each.end].map((place) => [terms[place], each] as const),
    ),
  );
  const own = pullOf(world.job, terms, mentions, world);
  const rivals = world.rivals.map((job) => pullOf(job, terms, mentions, world));
  const rival = maxBy(rivals, ({ score }) => score) as Pull;

  const content = terms.filter((term) => isContent(term) && !/^\d/.test(term.text));
  const topical = terms.filter(
    (term) =>
      world.vocabulary.topical.has(term.root) &&
      (isContent(term) || mentionOf.get(term)?.sense.isThing),
  );
  const isOrdinary = (term: Term): boolean =>
    EVERYDAY.has(term.root) ||
    world.familiar.has(term.root) ||
    hasCue(term, "receipt") ||
    term.text.endsWith("ly");
  // "Booking" is kin to creating as a verb, but as a noun it is a subject like any other.
  const isPlaced = (mention: Mention | undefined): boolean =>
    mention !== undefined &&
    [world.job, ...world.neighbours].some(
      (job) =>
        mention.sense.asNoun.has(job) ||
        (mention.sense.asVerb.has(job) && (mention.form !== "noun" || namesJob(mention, job))),
    );
  const foreign = content.filter(
    (term) => !topical.includes(term) && !isPlaced(mentionOf.get(term)) && !isOrdinary(term),
  );
  const isOfOwnJob = (term: Term): boolean => {
    const mention = mentionOf.get(term);
    return (
      world.things.has(term.root) ||
      (world.roleWords.has(term.root) && !mention) ||
      (mention !== undefined && weightOf(mention, world.job) > 0 && !isWord(term, "already"))
    );
  };
  const asksForOne = terms.some(
    (term, place) =>
      isWord(term, "one") &&
      terms.slice(Math.max(0, place - 2), place).some((each) => hasCue(each, "wish")),
  );
  return {
    own,
    rival,
    rivals,
    lead: own.score - rival.score,
    alsoNamed: [
      ...namedSideBySide(terms, mentions.filter(isVerb), world),
      ...wishedBeside(terms, world),
    ],
    topical:
      asksForOne && topical.length === 0 ? terms.filter((term) => isWord(term, "one")) : topical,
    foreign,
    narrowing: terms.filter(
      (term) => hasCue(term, "lack") || (content.includes(term) && !isOfOwnJob(term)),
    ),
    hasUnknownVerb: foreign.some(
      (term) =>
        isWord(terms[terms.indexOf(term) - 1], "to") ||
        (isParticiple(term) &&
          terms.slice(0, terms.indexOf(term)).some(({ root }) => root === "want")),
    ),
    isEmpty: content.length === 0 && mentions.length === 0 && !asksQuestion(terms) && !asksForOne,
  };
}

/** `own` and `rival` point to one job. `near` is of this world, and names no job clearly. */
export type Direction = "own" | "rival" | "near" | "foreign" | "empty";

const CLEAR_LEAD = 1;

export function directionOf({
  own,
  rival,
  rivals,
  lead,
  topical,
  foreign,
  isEmpty,
}: Aim): Direction {
  if (isEmpty) return "empty";
  // "Schedules something new, like a dentist's visit" has more to show than its unknown words.
  const nearest = [own, ...rivals].filter(({ job }) => job.verbs.length > 0 || job.words);
  const evidence = Math.max(...nearest.map(({ score }) => score));
  const isOutweighed = nearest.some(({ verb }) => verb)
    ? foreignness(foreign) > evidence / 2
    : foreignness(foreign) > 2 * evidence;
  if (
    topical.length === 0 &&
    (isOutweighed || (!own.verb && foreign.some(({ root }) => STOCK_SUBJECTS.has(root))))
  )
    return "foreign";
  if (lead >= CLEAR_LEAD || (lead > 0 && rival.score === 0)) return "own";
  return lead <= -CLEAR_LEAD ? "rival" : "near";
}

/** How much some unknown words show of another subject. A stock subject of examples leaves no doubt. */
export const foreignness = (terms: Term[]): number =>
  sum(
    uniqBy(terms, ({ root }) => root).map(({ root, isQuoted }) =>
      STOCK_SUBJECTS.has(root) ? 3 : isQuoted ? 0.5 : 1,
    ),
  );

export const isMostlyForeign = ({ foreign, topical, own }: Aim): boolean =>
  foreignness(foreign) >= 3 &&
  foreignness(foreign) > 2 * topical.length + own.detail + (own.verb === "listed" ? 1 : 0);
