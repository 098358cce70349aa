import type { Job } from "./brief";
import { familiesOf, type Family } from "./families";
import { rootsOf } from "./roots";

/** The verb that opens `does` or a name counts as listed, and comes first. */
export function verbsOf({ does, verbs, name = "", things }: Job): string[] {
  const openings = [does, things.length === 0 ? name : ""].map(
    (text) => text.split(/[\s_]/)[0] ?? "",
  );
  const asListed = (word: string): string =>
    verbs.find((verb) => rootsOf(verb)[0] === rootsOf(word)[0]) ?? word;
  const opening = openings.filter((word) => word && !/[^p]ly$/.test(word)).map(asListed);
  return [...new Set([...opening, ...verbs])];
}

const known = new WeakMap<Job, Family[]>();

export function familiesOfJob(job: Job): Family[] {
  const families = known.get(job) ?? familiesOf(verbsOf(job));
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
