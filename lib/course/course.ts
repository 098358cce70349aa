import { readdirSync } from "node:fs";
import path from "node:path";
import type { Exercise } from "../exercises/spec";
import { ContentError } from "./content-error";
import { loadGlossary, loadRulePages, type RulePage, type Term } from "./data-files";
import { loadLesson, type Lesson } from "./lesson";
import { checkLinks } from "./links";
import { allExercisesOf } from "./outline";

export type Course = {
  lessons: Lesson[];
  exercises: Exercise[];
  glossary: Term[];
  rules: RulePage[];
};

export const CONTENT = path.join(process.cwd(), "content");

export function lessonFolders(content: string): string[] {
  const root = path.join(content, "lessons");
  const folders = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.map(({ name }) => path.join(root, name)).sort();
}

function checkIdsAreUnique(lessons: Lesson[]): void {
  const owners = new Map<string, string>();
  for (const lesson of lessons) {
    for (const { id } of allExercisesOf(lesson)) {
      const owner = owners.get(id);
      if (owner)
        throw new ContentError(lesson.file, [
          { field: id, message: `is already used in the lesson ${owner}` },
        ]);
      owners.set(id, lesson.slug);
    }
  }
}

export function loadCourse(content = CONTENT): Course {
  const glossaryFile = path.join(content, "glossary.yaml");
  const glossary = loadGlossary(glossaryFile);
  const lessons = lessonFolders(content).map(loadLesson);
  checkIdsAreUnique(lessons);
  for (const lesson of lessons) checkLinks(lesson, lessons, glossary);
  const stray = glossary.find((term) => !lessons.some(({ slug }) => slug === term.lesson));
  if (stray)
    throw new ContentError(glossaryFile, [
      { field: `${stray.id}.lesson`, message: "names no lesson" },
    ]);
  const rules = loadRulePages(path.join(content, "rules"));
  return { lessons, glossary, rules, exercises: lessons.flatMap(allExercisesOf) };
}

let loaded: Course | undefined;

/** Loaded once for a build, and anew for each request in development so that edits show. */
export function course(): Course {
  if (process.env.NODE_ENV === "development") return loadCourse();
  return (loaded ??= loadCourse());
}
