import { maxBy } from "es-toolkit";
import { aimOf } from "../../checker/meaning/aim";
import { readDescription } from "../../checker/meaning/read-description";
import { termsOf } from "../../checker/meaning/terms";
import { sentencesOf } from "../../checker/prose/sentences";
import { spaced } from "../../checker/prose/words";
import { toolsIn, type Tool } from "../../checker/tool";
import type { WorkshopExercise } from "./spec";

/** An answer may hold the neighbours too. Only so many more tools than jobs are weighed. */
const MAX_EXTRA = { forOneJob: 11, forSeveral: 1 };
const MAX_TERMS = 30;
const NAME_WEIGHT = 2;

/** For each job, how well each tool's name and opening sentence fit it. */
function fitsOf(tools: Tool[], { tools: jobs, neighbours }: WorkshopExercise): number[][] {
  const said = tools.map(({ name, description }) => ({
    name: termsOf(spaced(name)).slice(0, MAX_TERMS),
    opening: termsOf(sentencesOf(description)[0] ?? "").slice(0, MAX_TERMS),
  }));
  return jobs.map((job) => {
    const others = [...jobs.filter((each) => each !== job), ...neighbours];
    const { world } = readDescription(
      "",
      { name: "", parameters: [] },
      { job, neighbours: others, background: [] },
    );

    return said.map(
      ({ name, opening }) => NAME_WEIGHT * aimOf(name, world).lead + aimOf(opening, world).lead,
    );
  });
}

type Cast = { places: number[]; fit: number };

function bestCast([fits, ...rest]: number[][], taken: number[] = []): Cast {
  if (!fits) return { places: taken, fit: 0 };
  const casts = fits.flatMap((fit, place) => {
    if (taken.includes(place)) return [];
    const cast = bestCast(rest, [...taken, place]);
    return [{ ...cast, fit: cast.fit + fit }];
  });
  return maxBy(casts, ({ fit }) => fit) as Cast;
}

/** The tool for each job, chosen so that the set fits best as a whole. A job with none gets a blank one. */
export function matchToolsToJobs(written: Tool[], workshop: WorkshopExercise): Tool[] {
  const jobs = workshop.tools.length;
  const weighed = written.slice(
    0,
    jobs + (jobs === 1 ? MAX_EXTRA.forOneJob : MAX_EXTRA.forSeveral),
  );
  const tools = [...weighed, ...workshop.tools.slice(written.length).flatMap(() => toolsIn({}))];
  if (tools.length === 1) return tools;
  return bestCast(fitsOf(tools, workshop)).places.flatMap((place) => tools[place] ?? []);
}
