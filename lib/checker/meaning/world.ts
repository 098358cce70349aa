import type { Brief, Job } from "./brief";
import { CUE_SPELLINGS, CUES, EVERYDAY } from "./cues";
import { FAMILIES, LIGHT_VERBS } from "./families";
import { isOfFamily, verbsOf } from "./jobs";
import { rootsOf, WORD } from "./roots";
import { speller } from "./spelling";
import type { Dialect } from "./terms";
import { snakeCase, toolNamesIn } from "./tool-names";
import { Vocabulary } from "./vocabulary";

/** A brief, made ready for reading a tool's words. Each set holds roots. */
export type World = {
  job: Job;
  neighbours: Job[];
  /** It stands for the nearby things that no tool here is for. */
  unserved: Job;
  /** Every job but the tool's own: the neighbours', that one, and the kinds that no tool here does. */
  rivals: Job[];
  vocabulary: Vocabulary;
  dialect: Dialect;
  /** Not foreign here, though they point to no job. */
  familiar: Set<string>;
  /** The learner's own words for what the tool acts on, such as "gig" for an event. */
  setting: Set<string>;
  /** What a call needs, which a user's request may mention. */
  roleWords: Set<string>;
  /** What the tool may give back. */
  results: Set<string>;
  /** Its job is to read, so to say what it returns is to say what it does. */
  onlyReads: boolean;
};

const wordsIn = (texts: string[]): string[] => texts.join(" ").toLowerCase().match(WORD) ?? [];
const rootsIn = (texts: string[]): Set<string> => new Set(texts.flatMap(rootsOf));

const keysOf = (phrases: string[]): Set<string> =>
  new Set(phrases.map((phrase) => rootsOf(phrase).join(" ")));

const GENERAL_SPELLINGS = [...CUE_SPELLINGS, ...wordsIn(FAMILIES.flatMap(({ verbs }) => verbs))];

export function worldOf({ job, neighbours, unserved: words = [], background }: Brief): World {
  const jobs = [job, ...neighbours];
  const unserved: Job = { does: "", verbs: [], things: [], requests: [], returns: [], words };
  const vocabulary = new Vocabulary(job, [...neighbours, unserved]);
  const roleWords = (job.parameters ?? []).flatMap((role) => role.words);
  const familiar = rootsIn([...background, ...roleWords, ...job.returns]);
  const world = {
    job,
    neighbours,
    unserved,
    rivals: [...neighbours, unserved, ...vocabulary.outside],
    vocabulary,
    familiar,
    setting: new Set<string>(),
    roleWords: rootsIn(roleWords),
    results: rootsIn(job.returns),
    onlyReads: isOfFamily(job, "read"),
  };
  const spellings = wordsIn(
    jobs.flatMap((each) => [each.does, ...each.verbs, ...each.things, ...each.returns]),
  );
  const isOrdinary = (root: string): boolean =>
    EVERYDAY.has(root) ||
    LIGHT_VERBS.has(root) ||
    CUES.at([root], 0) !== undefined ||
    familiar.has(root) ||
    vocabulary.topical.has(root);
  const dialect = {
    isTool: toolNamesIn(world, []),
    respell: speller([...spellings, ...GENERAL_SPELLINGS], isOrdinary),
    things: rootsIn(job.things),
    ownVerbs: keysOf(verbsOf(job)),
    verbs: keysOf(jobs.flatMap(verbsOf)),
  };
  return { ...world, dialect };
}

/** The names in the definition that is read. `parameters` includes their fixed values. */
export type OwnNames = { name: string; parameters: string[] };

/** The world as one definition sees it: its own names are not foreign, and are no other tool's. */
export function seenBy({ name, parameters }: OwnNames, world: World): World {
  return {
    ...world,
    familiar: new Set([...world.familiar, ...parameters.flatMap(rootsOf)]),
    dialect: { ...world.dialect, own: snakeCase(name), isTool: toolNamesIn(world, parameters) },
  };
}
