import { union } from "es-toolkit";
import type { Job } from "./brief";
import { FAMILIES, familiesOf, LIGHT_VERBS, type Family } from "./families";
import { rootOf, rootsOf } from "./roots";

/** The verb that opens `does` or a name counts as listed, and comes first. */
export function verbsOf({ does, verbs, name = "", things }: Job): string[] {
  const openings = [does, things.length === 0 ? name : ""].map(
    (text) => text.split(/[\s_]/)[0] ?? "",
  );
  const asListed = (word: string): string =>
    verbs.find((verb) => rootsOf(verb)[0] === rootsOf(word)[0]) ?? word;
  // A neighbour that "gives a student more time" has no claim to all giving.
  const isTooLight = (word: string): boolean =>
    name !== "" &&
    verbs.length > 0 &&
    LIGHT_VERBS.has(rootOf(word)) &&
    !rootsOf(name).includes(rootOf(word));
  const opening = openings
    .filter((word) => word && !/[^p]ly$/.test(word) && !isTooLight(word))
    .map(asListed);
  return [...new Set([...opening, ...verbs])];
}

const named = (...names: Family["name"][]): Family[] =>
  names.flatMap((name) => FAMILIES.filter((family) => family.name === name));

/** A tool that is mostly asked questions reads, even if its verb is "convert" or "run". */
const onlyAnswers = ({ requests }: Job): boolean =>
  2 * requests.filter((request) => /^(?:what|which|who|when|where|how)\b/i.test(request)).length >
  requests.length;

function familiesShownBy(job: Job): Family[] {
  const families = familiesOf(verbsOf(job));
  // A tool whose own thing is what it returns may be said to get a summary, or to make one.
  const givesItsThing =
    families.length === 0 && job.returns.some((result) => job.things.includes(result));
  if (givesItsThing) return named("read", "create");
  return onlyAnswers(job) ? union(named("read"), families) : families;
}

const known = new WeakMap<Job, Family[]>();

export function familiesOfJob(job: Job): Family[] {
  const families = known.get(job) ?? familiesShownBy(job);
  known.set(job, families);
  return families;
}

/** Whether the job is mainly of one of these families. */
export function isOfFamily(job: Job, ...names: Family["name"][]): boolean {
  const [family] = familiesOfJob(job);
  return family !== undefined && names.includes(family.name);
}

/** A job that no tool of the brief does, such as deleting in a world that only reads. */
export function outsideJob(family: Family): Job {
  const job = { does: family.name, verbs: [], things: [], requests: [], returns: [] };
  known.set(job, [family]);
  return job;
}
