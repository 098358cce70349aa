import { sumBy } from "es-toolkit";
import type { Job } from "./brief";
import { EVERYDAY } from "./cues";
import { LIGHT_VERBS } from "./families";
import { hasCue, isContent, isWord, opensCue, type Term } from "./terms";
import { familyOfJob, keysOf, WEIGHT, type Sense } from "./vocabulary";
import type { World } from "./world";

/** What a run of words is about. */
export type Aim = {
  /** How strongly the words point to the tool's own job. */
  own: number;
  /** The other job to which they point most, and how strongly. */
  rival?: Job;
  rivalry: number;
  scores: Map<Job, number>;
  /** A verb names the tool's own job, and not only the words around it. */
  hasOwnVerb: boolean;
  hasRivalVerb: boolean;
  /** Other jobs that are named side by side with the first, as in "book, move or cancel". */
  alsoNamed: Job[];
  /** Words of this world. */
  topical: Term[];
  /** Words that are of neither this world nor every world. */
  foreign: Term[];
  /** Words that narrow the tool's own job to some of its cases. */
  narrowing: Term[];
  isEmpty: boolean;
};

type Form = "verb" | "noun" | "state";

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
];

/** "Book" is a verb, "a booking" a noun, and "already booked" a state that names no job. */
function formAt(terms: Term[], place: number, sense: Sense): Form {
  const [term, before, earlier] = [terms[place], terms[place - 1], terms[place - 2]];
  const text = term?.text ?? "";
  const followsDeterminer =
    (hasCue(before, "determiner") && !isWord(before, "this", "that", "which", "one")) ||
    /\w(?<!it|that|what|who|let)'s$/.test(before?.text ?? "");
  if (/[^e]ed$/.test(text) || IRREGULAR_PARTICIPLES.includes(text)) {
    const isWished = terms
      .slice(0, place)
      .some((each) => isWord(each, "want", "wants", "need", "needs", "get", "have", "like"));
    const isPast =
      [before, earlier].some((each) =>
        isWord(
          each,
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
        ),
      ) || isWord(before, "have", "had", "previously");
    const isPassive = isWord(before, "be", "is", "are", "gets");
    return (isWished || isPassive) && !isPast && !followsDeterminer ? "verb" : "state";
  }
  if (followsDeterminer) return "noun";
  const followsWord =
    before &&
    isContent(before) &&
    !before.text.endsWith("ly") &&
    !before.isQuoted === !term?.isQuoted;
  // In "a class, shift or exam" the list is one of nouns.
  const isListed =
    isWord(before, ",", "or") &&
    earlier !== undefined &&
    hasCue(terms[place - 3], "determiner") &&
    !hasCue(terms[place + 1], "determiner");
  const isInsideQuote =
    term?.isQuoted && before?.isQuoted && !["to", "please", "you", "i"].includes(before.text);
  if (isListed || isInsideQuote) return "noun";
  if (!sense.isThing)
    return followsWord &&
      (!/(?:s|ing)$/.test(text) ||
        (text.endsWith("ing") &&
          hasCue(earlier, "determiner") &&
          !hasCue(terms[place + 1], "determiner")))
      ? "noun"
      : "verb";
  return followsWord || isWord(before, ...PREPOSITIONS) ? "noun" : "verb";
}

type Mention = { place: number; end: number; sense: Sense; form: Form; isLight: boolean };

function mentionsIn(terms: Term[], { vocabulary }: World): Mention[] {
  const keys = keysOf(terms);
  const mentions: Mention[] = [];
  const taken = new Set<number>();
  terms.forEach((term, place) => {
    const match =
      taken.has(place) || term.isTool
        ? undefined
        : vocabulary.senses.at(keys, place, { allowsGap: true });
    if (!match) return;
    const { value: sense, places } = match;
    const isListed = [...sense.asVerb.values()].includes(WEIGHT.listedVerb);
    // "Tell" and "request" are mostly how a user's wish is introduced.
    const isOnlyCue =
      places.length === 1 &&
      hasCue(term, "wish", "use", "request") &&
      !isWord(terms[place - 1], "to") &&
      !(isListed && place === 0) &&
      !term.isQuoted &&
      keys[place] === term.root;
    if (isOnlyCue && !isWord(term, "question", "questions")) return;
    places.forEach((each) => taken.add(each));
    mentions.push({
      place,
      end: places.at(-1) ?? place,
      sense,
      form: formAt(terms, place, sense),
      isLight: places.length === 1 && LIGHT_VERBS.has(term.root),
    });
  });
  return mentions;
}

function weightOf({ sense, form, isLight, place }: Mention, job: Job): number {
  const [asVerb = 0, asNoun = 0] = [sense.asVerb.get(job), sense.asNoun.get(job)];
  const isListed = asVerb === WEIGHT.listedVerb;
  if (form === "verb" && isLight && place > 0)
    return Math.max(Math.min(asVerb, WEIGHT.sign), asNoun / 2);
  if (form === "verb")
    return sense.asVerb.size > 0 && !asVerb ? asNoun / 2 : Math.max(asVerb, asNoun);
  if (form === "state") return sense.asVerb.size > 0 ? 0 : asNoun;
  // "A cancellation" names its job as well as the verb does, unless bookings are what every job is about.
  if (isListed) return sense.isThing ? Math.max(asNoun, WEIGHT.sign) : WEIGHT.kindredVerb;
  return Math.max(asNoun, sense.isThing ? 0 : asVerb / 2);
}

/** A noun that the brief says of the tool and of a neighbour tells nothing of which is meant. */
function isShared(mention: Mention, { job, neighbours }: World): boolean {
  const own = weightOf(mention, job);
  const isOwnVerb =
    mention.sense.asVerb.get(job) === WEIGHT.listedVerb && familyOfJob(job) !== "create";
  return own > 0 && !isOwnVerb && neighbours.some((each) => weightOf(mention, each) >= own / 2);
}

const namesJob = (mention: Mention, job: Job | undefined): boolean =>
  job !== undefined &&
  (mention.sense.asVerb.get(job) ?? 0) > 0 &&
  (mention.form === "verb" ||
    (mention.form === "noun" && weightOf(mention, job) >= WEIGHT.kindredVerb));

function namedSideBySide(terms: Term[], verbs: Mention[], { job, neighbours }: World): Job[] {
  const jobOf = ({ sense }: Mention): Job | undefined =>
    sense.asVerb.has(job)
      ? undefined
      : neighbours.find((each) => sense.asVerb.get(each) === WEIGHT.listedVerb);
  return verbs.flatMap((verb, index) => {
    const previous = verbs[index - 1];
    if (!previous) return [];
    const joins = terms
      .slice(0, verb.place)
      .findLast((term) => !isWord(term, "to", "wants", "asks"));
    const isListed = isWord(joins, "or") || (isWord(joins, ",") && previous.end === verb.place - 2);
    return isListed ? [verb, previous].flatMap((each) => jobOf(each) ?? []) : [];
  });
}

/** The first verb says what is asked for. Later ones mostly give a reason or a side effect. */
const HEAD_BONUS = 1.5;
/** The words around the verb add up, but never to more than a verb is worth. */
const MOST_FROM_NOUNS = 4;

/** Reasons and concessions are left out. */
function withoutAsides(terms: Term[]): Term[] {
  let isAside = false;
  return terms.filter((term) => {
    if (opensCue(term, "aside")) isAside = true;
    if (isWord(term, ",", ")")) isAside = false;
    return !isAside;
  });
}

const QUESTION_WORDS = [
  "what",
  "what's",
  "when",
  "where",
  "which",
  "who",
  "how",
  "is",
  "am",
  "are",
  "do",
  "does",
  "did",
  "has",
  "have",
  "whether",
];

/** A quoted "What is on today?" asks for something to be read, as "asks whether" does. */
const asksQuestion = (terms: Term[]): boolean =>
  terms.some((term, place) => {
    const before = terms[place - 1];
    const isAsked = term.isQuoted
      ? !before?.isQuoted
      : before?.root === "ask" && !/^(?:is|are|has|have|do|does)$/.test(term.text);
    return isAsked && QUESTION_WORDS.includes(term.text);
  });

export function aimOf(words: Term[], world: World): Aim {
  const terms = withoutAsides(words);
  const mentions = mentionsIn(terms, world);
  const verbs = mentions.filter(({ form, sense }) => form === "verb" && sense.asVerb.size > 0);
  const head = verbs.find(({ isLight }) => !isLight);
  const wishAt = terms.findIndex((term) => hasCue(term, "wish"));
  const asksForOne =
    wishAt >= 0 &&
    terms
      .slice(wishAt, wishAt + 3)
      .some((term, place) => isWord(term, "one") && !isContent(terms[wishAt + place + 1] ?? term));
  const wantsThing =
    asksForOne ||
    (wishAt >= 0 &&
      !head &&
      mentions.some(
        ({ place, sense }) => place > wishAt && sense.isThing && sense.asNoun.has(world.job),
      ));
  const scoreOf = (job: Job): number => {
    const byVerb = verbs.map((verb) => weightOf(verb, job) * (verb === head ? HEAD_BONUS : 1));
    const others = new Map(
      mentions
        .filter((each) => !verbs.includes(each))
        .map((each) => [each.sense, isShared(each, world) ? 0 : weightOf(each, job)]),
    );
    const byNouns = sumBy([...others.values()], Number);
    const best = Math.max(0, ...byVerb);
    // To ask for the thing itself is to ask for one to be made or found.
    const byWish =
      job === world.job && wantsThing && ["create", "read", "send"].includes(familyOfJob(job) ?? "")
        ? WEIGHT.request
        : 0;
    const byQuestion = asksQuestion(terms) && familyOfJob(job) === "read" ? WEIGHT.listedVerb : 0;
    return (
      byWish +
      byQuestion +
      best +
      (sumBy(byVerb, Number) - best) / 3 +
      Math.min(byNouns, MOST_FROM_NOUNS)
    );
  };
  const ranked = world.rivals
    .map((job) => ({ job, score: scoreOf(job) }))
    .sort((a, b) => b.score - a.score);
  const [rival] = ranked;

  const covering = (place: number): Mention | undefined =>
    mentions.find((each) => each.place === place || each.end === place);
  const content = terms.filter(isContent);
  const topical = terms.filter(
    (term, place) =>
      world.vocabulary.topical.has(term.root) &&
      (isContent(term) || covering(place)?.sense.isThing),
  );
  const unplaced = terms.filter(
    (term, place) =>
      isContent(term) && !/^\d/.test(term.text) && !topical.includes(term) && !covering(place),
  );
  const narrowing = terms.filter((term, place) => {
    const mention = covering(place);
    if (hasCue(term, "lack")) return true;
    return (
      isContent(term) &&
      !topical.some((each) => each === term && world.things.has(term.root)) &&
      (!mention || weightOf(mention, world.job) === 0 || isWord(term, "already")) &&
      !isWord(term, "new")
    );
  });
  return {
    own: scoreOf(world.job),
    rival: rival?.score ? rival.job : undefined,
    rivalry: rival?.score ?? 0,
    scores: new Map(ranked.map(({ job, score }) => [job, score])),
    hasOwnVerb: mentions.some((each) => namesJob(each, world.job)),
    hasRivalVerb:
      mentions.some((each) => namesJob(each, rival?.job) && !(each.isLight && each.place > 0)) ||
      (asksQuestion(terms) && rival !== undefined && familyOfJob(rival.job) === "read"),
    alsoNamed: namedSideBySide(terms, verbs, world),
    topical,
    foreign: unplaced.filter(
      ({ root, text }) =>
        !EVERYDAY.has(root) &&
        !world.familiar.has(root) &&
        !text.endsWith("ly") &&
        !hasCue(
          terms.find((each) => each.root === root),
          "receipt",
        ),
    ),
    narrowing,
    isEmpty: !asksQuestion(terms) && content.length === 0 && mentions.length === 0 && !asksForOne,
  };
}

/** `own` and `rival` point to one job. `near` is of this world, and names no job clearly. */
export type Direction = "own" | "rival" | "near" | "foreign" | "empty";

export const isMostlyForeign = ({ foreign, topical }: Aim): boolean =>
  foreign.length >= 3 && foreign.length > 2 * topical.length;

const CLEAR_LEAD = 1;

export function directionOf(aim: Aim): Direction {
  if (aim.isEmpty) return "empty";
  const lead = aim.own - aim.rivalry;
  // "Schedules something new, like a dentist's visit" has more to show than its unknown words.
  const evidence = Math.max(aim.own, aim.rivalry) / (aim.hasOwnVerb || aim.hasRivalVerb ? 2 : 0.25);
  if (aim.topical.length === 0 && aim.foreign.length > evidence) return "foreign";
  if (lead >= CLEAR_LEAD || (lead > 0 && aim.rivalry === 0)) return "own";
  return lead <= -CLEAR_LEAD ? "rival" : "near";
}
