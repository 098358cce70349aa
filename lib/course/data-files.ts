import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { VERDICT_IDS } from "../checker/check";
import { id, listWithIds, prose } from "../exercises/base-spec";
import { exerciseSpec, type AuthoredExercise, type Exercise } from "../exercises/spec";
import { stockSpec } from "../review/stock";
import { ContentError, parseContent } from "./content-error";
import { figureSpec, type Figure } from "./figure-spec";

function loadFolder<Item extends { id: string }>(folder: string, spec: z.ZodType<Item>): Item[] {
  const names = existsSync(folder)
    ? readdirSync(folder).filter((name) => name.endsWith(".yaml"))
    : [];
  return names.map((name) => {
    const file = path.join(folder, name);
    const item = parseContent(file, readFileSync(file, "utf8"), spec);
    if (`${item.id}.yaml` !== name)
      throw new ContentError(file, [["id", "must be the name of the file"]]);
    return item;
  });
}

/** What decides a grade. Mending the wording of a hint does not make a new version. */
function gradingData(exercise: AuthoredExercise): unknown {
  switch (exercise.kind) {
    case "match":
    case "order":
    case "choice":
      return exercise.solution;
    case "spot":
      return exercise.places.map((place) => [place.id, place.weak]);
    case "fill":
      return [
        exercise.template,
        exercise.brief,
        exercise.blanks.map((blank) => ({ ...blank, label: "", why: "" })),
      ];
    case "call":
      return [exercise.tools, exercise.expect];
    case "schema":
      return [
        exercise.solution,
        exercise.brief,
        exercise.requirements.map((requirement) => ({ ...requirement, label: "" })),
      ];
    case "executor":
      return [
        exercise.given,
        exercise.schemas,
        exercise.cases.map((each) => ({ ...each, label: "" })),
      ];
    case "workshop":
      return [
        exercise.tools,
        exercise.neighbours,
        exercise.prompt,
        exercise.solution,
        exercise.mostTokens,
        exercise.steps.flatMap(({ lines }) => lines.map((line) => ({ ...line, label: "" }))),
      ];
    case "review":
      return [exercise.definition, exercise.parameters.map(({ name, weak }) => [name, weak])];
  }
}

export function loadExercises(lessonFolder: string): Exercise[] {
  return loadFolder(path.join(lessonFolder, "exercises"), exerciseSpec).map((exercise) => ({
    ...exercise,
    version: createHash("sha256")
      .update(JSON.stringify(gradingData(exercise)))
      .digest("hex")
      .slice(0, 12),
  }));
}

export function loadFigures(lessonFolder: string): Figure[] {
  return loadFolder(path.join(lessonFolder, "figures"), figureSpec);
}

const term = z.strictObject({ id, term: prose, meaning: prose, lesson: id });
export type Term = z.output<typeof term>;

export function loadGlossary(file: string): Term[] {
  const terms = parseContent(file, readFileSync(file, "utf8"), listWithIds(term, 1));
  return terms.toSorted((a, b) => a.term.localeCompare(b.term, "en"));
}

const rulePage = z.strictObject({
  id,
  title: prose,
  reason: prose,
  remedy: prose,
  lesson: id,
  /** For a provider's rule, the verdict under which the examples are checked. */
  target: z.enum(VERDICT_IDS).optional(),
  bad: prose,
  good: prose,
});
export type RulePage = z.output<typeof rulePage>;

export function loadRulePages(folder: string): RulePage[] {
  return loadFolder(folder, rulePage);
}

export function loadStock(file: string): z.output<typeof stockSpec> {
  return parseContent(file, readFileSync(file, "utf8"), stockSpec);
}
