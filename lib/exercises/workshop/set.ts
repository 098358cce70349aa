import { directionOf } from "../../checker/meaning/aim";
import type { Reading } from "../../checker/meaning/read-description";
import { rootsOf } from "../../checker/meaning/roots";
import { code, count, listOf } from "../../checker/wording";
import { fail, pass, type Verdict } from "../result";
import type { Entry } from "./entries";
import { termsOfName, verbPlaceIn } from "./name";
import { aimOf } from "../../checker/meaning/aim";

/** An entry with what its description says. */
export type ReadEntry = Entry & { reading: Reading };

const namesOf = (entries: Entry[]): string =>
  listOf(entries.map(({ inspection }) => code(inspection.tool.name)));

const doubt = (message: string): Verdict => ({ ...fail(message), disputable: true });

function showsItsJob({ inspection, reading: { statements, world } }: ReadEntry): boolean {
  const aims = [
    aimOf(termsOfName(inspection.tool.name), world),
    ...statements.filter(({ frame }) => frame === "does").map(({ aim }) => aim),
  ];
  return aims.some((aim) => directionOf(aim) === "own");
}

export function judgeJobs(entries: ReadEntry[]): Verdict {
  const written = entries[0]?.inspection.toolCount ?? 0;
  if (written !== entries.length)
    return fail(
      `This holds ${count(written, "tool")}. Write a list of ${entries.length}, one for each job.`,
    );
  const missing = entries.filter((entry) => !showsItsJob(entry)).map(({ brief }) => brief.job.does);
  if (missing.length === 0) return pass(`${namesOf(entries)} take one job each.`);
  return {
    ...fail(`No tool plainly ${listOf(missing, "or")}. Put the action in its name.`),
    disputable: entries.every(({ inspection }) => inspection.tool.name),
  };
}

/** What the names of a set must have in common. */
export function judgeNamePattern(entries: ReadEntry[]): Verdict[] {
  const names = entries.map(({ inspection }) => termsOfName(inspection.tool.name));
  const verbPlaces = entries.map(({ reading }, place) =>
    verbPlaceIn(names[place] ?? [], reading.world),
  );
  const isMixed = verbPlaces.includes(0) && verbPlaces.some((place) => place > 0);
  // Words that every job lists among its things are names for one thing.
  const synonyms = (entries[0]?.brief.job.things ?? []).filter((thing) =>
    entries.every(({ brief }) => brief.job.things.includes(thing)),
  );
  const used = synonyms.filter((thing) =>
    names.flat().some(({ root }) => root === rootsOf(thing).join()),
  );
  const isEverywhere = (thing: string): boolean =>
    names.every((terms) => terms.some(({ root }) => root === rootsOf(thing).join()));
  return [
    ...(isMixed
      ? [
          doubt(
            `${namesOf(entries)} do not follow one pattern. Put the verb first in all of them, or give all the same prefix.`,
          ),
        ]
      : []),
    ...(used.length > 1 && !used.some(isEverywhere)
      ? [
          doubt(
            `${listOf(used.map(code))} are one thing here, but a model will take them for two. Use one word in every name.`,
          ),
        ]
      : []),
  ];
}
