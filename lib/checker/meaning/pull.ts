import { partition, sum, uniqBy } from "es-toolkit";
import type { Job } from "./brief";
import { isListedFor, isShared, namesJob, weightOf, type Mention } from "./mentions";
import { WEIGHT } from "./vocabulary";
import type { World } from "./world";

/** How strongly some words point to one job. */
export type Pull = {
  job: Job;
  score: number;
  /** A verb names the job, and not only the words around it. `listed` is one that the brief gives. */
  verb?: "listed" | "kindred";
  /** That verb is the one with which the words open. */
  opens: boolean;
  /** They name a thing that is this job's alone. */
  hasThing: boolean;
  /** They have some noun of this job, if only one that others share. */
  hasNoun: boolean;
  /** How much of the score comes from words that are neither its verbs nor its things. */
  detail: number;
};

/** The first verb says what is asked for. Later ones mostly give a reason or a side effect. */
const HEAD_BONUS = 1.5;
const LATER_VERB_SHARE = 1 / 3;
/** The words around the verb add up, but to less than a listed first verb is worth. */
const MAX_DETAIL = 4;

/** What some words show as a whole: that they ask a question, or quote the requests of these jobs. */
type Asking = { isQuestion: boolean; quoted: Job[] };

export const isVerb = ({ form, sense }: Mention): boolean =>
  form === "verb" && sense.asVerb.size > 0;

export function pullOf(
  job: Job,
  mentions: Mention[],
  { isQuestion, quoted }: Asking,
  world: World,
): Pull {
  const isOwn = job === world.job;
  // A light verb may stand for the tool's own job, but is too little to send a request elsewhere.
  const isOwnAlone = ({ sense }: Mention): boolean =>
    isOwn && (isListedFor(sense, job) || !world.neighbours.some((each) => sense.asVerb.has(each)));
  const telling = mentions.filter((each) => !(each.isLight && isVerb(each)) || isOwnAlone(each));
  const [verbs, others] = partition(telling, isVerb);
  const head = verbs.find(({ isLight }) => !isLight);
  const { answersQuestions } = world.vocabulary;
  const isAsked = isQuestion && answersQuestions.has(job);
  const byVerbs = verbs.map((verb) => weightOf(verb, job) * (verb === head ? HEAD_BONUS : 1));
  const byFirst = Math.max(
    0,
    ...byVerbs,
    isAsked ? WEIGHT.listedVerb : 0,
    quoted.includes(job) ? WEIGHT.listedVerb * HEAD_BONUS : 0,
  );
  const byLater = Math.max(0, sum(byVerbs) - byFirst) * LATER_VERB_SHARE;

  const nouns = uniqBy(
    others.filter((each) => !isShared(each, world)),
    ({ sense }) => sense,
  );
  const [things, details] = partition(
    nouns,
    (each) => isOwn && each.sense.isThing && !namesJob(each, job),
  );
  const byThings = Math.max(0, ...things.map((each) => weightOf(each, job)));
  const detail = Math.min(MAX_DETAIL, sum(details.map((each) => weightOf(each, job))));

  const naming = telling.filter((each) => namesJob(each, job));
  // A question is as plain as a listed verb, unless the tool answers questions too.
  const isListed =
    quoted.includes(job) ||
    naming.some(({ sense }) => isListedFor(sense, job)) ||
    (isAsked && !answersQuestions.has(world.job));
  const isNamed = naming.length > 0 || isAsked;
  const verb = isListed ? "listed" : isNamed ? "kindred" : undefined;
  const opens = naming.some((each) => each.isOpening && isVerb(each));
  const hasNoun = others.some(({ sense }) => sense.asNoun.has(job));
  return {
    job,
    hasNoun,
    opens,
    hasThing: byThings > 0,
    score: byFirst + byLater + byThings + detail,
    verb,
    detail,
  };
}
