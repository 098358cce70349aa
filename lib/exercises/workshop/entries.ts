import { isWithin } from "../../checker/json";
import { findingsOf, lint, subjectOf } from "../../checker/lint";
import { aimOf } from "../../checker/meaning/aim";
import type { Brief, Job } from "../../checker/meaning/brief";
import { termsOf } from "../../checker/meaning/terms";
import { worldOf } from "../../checker/meaning/world";
import { sentencesOf } from "../../checker/prose/sentences";
import { spaced } from "../../checker/prose/words";
import type { SourceDocument } from "../../checker/read/document";
import { SET_RULES } from "../../checker/rules/across";
import { toolsIn, type Tool } from "../../checker/tool";
import type { Inspection } from "../definition/inspect";
import type { Role } from "./parameters/spec";
import type { WorkshopExercise } from "./spec";

/** One job of a workshop, with the learner's tool for it. */
export type Entry = {
  brief: Brief;
  roles: Role[];
  /** A blank tool, where the answer has none for this job. */
  inspection: Inspection;
  /** The solution's tool for this job. */
  model: Inspection;
};

/** An answer may hold a whole request's tools. Only so many are weighed for each job. */
const MOST_CANDIDATES = 12;
const NAME_WEIGHT = 2;

/** How well each tool's name and opening sentence fit each job. */
function fitsOf(tools: Tool[], { tools: jobs, neighbours }: WorkshopExercise): number[][] {
  return jobs.map((job) => {
    const others = [...jobs.filter((each) => each !== job), ...neighbours];
    const world = worldOf(
      { job, neighbours: others, background: [] },
      { name: "", parameters: [] },
    );
    const leadOf = (text: string): number => aimOf(termsOf(text), world).lead;
    return tools.map(
      ({ name, description }) =>
        NAME_WEIGHT * leadOf(spaced(name)) + leadOf(sentencesOf(description)[0] ?? ""),
    );
  });
}

/** For each job the place of its tool, chosen so that the set fits best as a whole. */
function bestMatch(
  [fits, ...rest]: number[][],
  taken: number[] = [],
): { places: number[]; fit: number } {
  if (!fits) return { places: taken, fit: 0 };
  const matches = fits.flatMap((fit, place) => {
    if (taken.includes(place)) return [];
    const match = bestMatch(rest, [...taken, place]);
    return [{ places: match.places, fit: match.fit + fit }];
  });
  return matches.reduce((best, each) => (each.fit > best.fit ? each : best));
}

/** The document's tool for each of the workshop's jobs. */
function inspectionsIn(document: SourceDocument, workshop: WorkshopExercise): Inspection[] {
  const written = toolsIn(document.value);
  const blanks = workshop.tools.slice(written.length).flatMap(() => toolsIn({}));
  const tools = [
    ...written.slice(0, workshop.tools.length > 1 ? workshop.tools.length + 1 : MOST_CANDIDATES),
    ...blanks,
  ];
  const { places } = tools.length > 1 ? bestMatch(fitsOf(tools, workshop)) : { places: [0] };
  const subjects = places.flatMap((place) => tools[place] ?? []).map(subjectOf);
  const across = subjects.length > 1 ? findingsOf(document, subjects, SET_RULES) : [];
  return subjects.map((subject) => ({
    ...subject,
    toolCount: written.length,
    findings: [
      ...lint(document, subject),
      ...across.filter(({ pointer }) => isWithin(pointer, subject.tool.pointers.definition)),
    ],
  }));
}

export function entriesOf(
  answer: SourceDocument,
  solution: SourceDocument,
  workshop: WorkshopExercise,
): Entry[] {
  const [written, models] = [inspectionsIn(answer, workshop), inspectionsIn(solution, workshop)];
  return workshop.tools.map((job, place) => {
    const [inspection, model] = [written[place], models[place]] as [Inspection, Inspection];
    const siblings = workshop.tools.flatMap((each, index): Job[] =>
      each === job ? [] : [{ ...each, name: written[index]?.tool.name || undefined }],
    );
    const background = [
      workshop.prompt,
      workshop.solution,
      ...job.parameters.flatMap(({ words }) => words),
    ];
    const brief = {
      job,
      neighbours: [...siblings, ...workshop.neighbours],
      unserved: workshop.unserved,
      background,
      model: model.tool,
    };
    return { brief, roles: job.parameters, inspection, model };
  });
}
