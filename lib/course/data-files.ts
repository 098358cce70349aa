import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { VERDICT_IDS } from "../checker/check";
import { id, listWithIds, prose } from "../exercises/base-spec";
import { exerciseSpec, type Exercise } from "../exercises/spec";
import { CRITERION_IDS, LEVELS } from "../review/rubric";
import { MAX_TO_GIVE, type StockEntry } from "../review/stock";
import { ContentFile, parseContent } from "./content-file";
import { figureSpec, type Figure } from "./figure-spec";
import { withVersion } from "./version";

function loadFolder<Item extends { id: string }>(folder: string, spec: z.ZodType<Item>): Item[] {
  const names = existsSync(folder)
    ? readdirSync(folder).filter((name) => /\.ya?ml$/.test(name))
    : [];
  return names.map((name) => {
    const file = path.join(folder, name);
    const content = new ContentFile(file, readFileSync(file, "utf8"));
    const { data } = z.object({ id }).safeParse(content.value);
    if (data && data.id !== path.parse(name).name)
      content.report(["id"], "must be the name of the file.");
    return content.parse(spec);
  });
}

export function loadExercises(lessonFolder: string): Exercise[] {
  return loadFolder(path.join(lessonFolder, "exercises"), exerciseSpec).map(withVersion);
}

export function loadPractice(lessonFolder: string): Exercise[] {
  return loadFolder(path.join(lessonFolder, "practice"), exerciseSpec).map(withVersion);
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

const worked = z.strictObject({
  request: prose,
  consequence: prose,
  parameter: prose,
  wording: prose,
  scores: z.record(z.enum(CRITERION_IDS), z.int().min(1).max(LEVELS.length)),
});

/** The first is for practice. The rest are enough for somebody who finds no classmate's work at all. */
const stockSpec = listWithIds(z.strictObject({ id, definition: prose, worked }), MAX_TO_GIVE + 1);

export function loadStock(file: string): StockEntry[] {
  return parseContent(file, readFileSync(file, "utf8"), stockSpec);
}
