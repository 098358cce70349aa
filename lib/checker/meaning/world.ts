import type { Brief, Job } from "./brief";
import { CUE_SPELLINGS, EVERYDAY } from "./cues";
import { FAMILIES } from "./families";
import { rootOf, rootsOf, WORD } from "./roots";
import { speller } from "./spelling";
import { hasCue, termsOf, type Names } from "./terms";
import { familyOfJob, OUTSIDE_JOBS, Vocabulary, WEIGHT } from "./vocabulary";

/** A brief, made ready for reading one tool's words. */
export type World = {
  job: Job;
  neighbours: Job[];
  /** It stands for the nearby things that no tool here is for. */
  unserved: Job;
  /** The neighbours, and the kinds of job that no tool here does. */
  rivals: Job[];
  vocabulary: Vocabulary;
  /** Roots that are not foreign here, though they point to no job. */
  familiar: Set<string>;
  /** The roots of what a call needs, which a user's request may mention. */
  roleWords: Set<string>;
  /** The roots of what the tool acts on. */
  things: Set<string>;
  /** The roots of what the tool may give back. */
  results: Set<string>;
  /** Its job is to read, so to say what it returns is to say what it does. */
  onlyReads: boolean;
  names: Names;
};

/** The names in the definition that is read. */
export type Speaker = { name: string; parameters: string[] };

const wordsIn = (texts: string[]): string[] => texts.join(" ").toLowerCase().match(WORD) ?? [];
const snakeCase = (name: string): string =>
  name.replace(/([a-z\d])([A-Z])/g, "$1_$2").toLowerCase();

const GENERAL_SPELLINGS = [...CUE_SPELLINGS, ...wordsIn(FAMILIES.flatMap(({ verbs }) => verbs))];
const INTRODUCES_TOOL = ["use", "call", "see", "try", "prefer", "using", "calling", "take"];

export function worldOf(
  { job, neighbours, unserved = [], background }: Brief,
  speaker: Speaker,
): World {
  const jobs = [job, ...neighbours];
  const outside: Job = {
    does: "",
    verbs: [],
    things: [],
    requests: [],
    returns: [],
    words: unserved,
  };
  const vocabulary = new Vocabulary([...jobs, outside]);
  const listed = wordsIn(
    jobs.flatMap((each) => [each.does, ...each.verbs, ...each.things, ...each.returns]),
  );
  const familiar = new Set([...background, ...speaker.parameters, ...job.returns].flatMap(rootsOf));
  const things = new Set(job.things.flatMap(rootsOf));
  const parameters = speaker.parameters.map(snakeCase);

  const isVerb = (word = ""): boolean => {
    const sense = vocabulary.senses.at([rootOf(word)], 0)?.value;
    return (
      sense !== undefined &&
      sense.asVerb.size > 0 &&
      (!sense.isThing || [...sense.asVerb.values()].includes(WEIGHT.listedVerb))
    );
  };
  const isTool = (name: string, before: string): boolean => {
    if (neighbours.some((each) => each.name && snakeCase(each.name) === name)) return true;
    if (parameters.includes(name)) return false;
    const words = name.split(/[_.]/);
    const last = termsOf(words.at(-1) ?? "")[0];
    if (INTRODUCES_TOOL.includes(before)) return true;
    const isField =
      (hasCue(last, "receipt") && last?.text !== "status") ||
      (words.length === 2 &&
        ["at", "date", "time", "amount", "number", "code", "count", "status"].includes(
          last?.text ?? "",
        ));
    return (
      !isField &&
      !words[0]?.endsWith("ed") &&
      (isVerb(words[0]) || !vocabulary.topical.has(rootOf(words[0] ?? "")) || isVerb(last?.text))
    );
  };

  return {
    job,
    neighbours,
    unserved: outside,
    rivals: [...neighbours, outside, ...OUTSIDE_JOBS.values()],
    vocabulary,
    familiar,
    roleWords: new Set((job.parameters ?? []).flatMap(({ words }) => words).flatMap(rootsOf)),
    things,
    results: new Set(job.returns.flatMap(rootsOf)),
    onlyReads: familyOfJob(job) === "read",
    names: {
      own: snakeCase(speaker.name),
      isTool,
      isThing: (root) => things.has(root),
      respell: speller(
        [...listed, ...GENERAL_SPELLINGS],
        (root) => EVERYDAY.has(root) || familiar.has(root) || vocabulary.topical.has(root),
      ),
    },
  };
}
