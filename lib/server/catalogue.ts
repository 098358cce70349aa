import { readFileSync } from "node:fs";
import path from "node:path";
import type { LessonEntry } from "../course/outline";
import type { Exercise } from "../exercises/spec";
import type { Stock } from "../review/stock";

export type Catalogue = {
  outline: LessonEntry[];
  exercises: Map<string, Exercise>;
  stock: Stock[];
};

/** The course as it was validated and written when the package was built. */
export function builtCatalogue(dist: string): Catalogue {
  const read = (file: string): unknown => JSON.parse(readFileSync(path.join(dist, file), "utf8"));
  return {
    stock: read("stock.json") as Stock[],
    outline: read("outline.json") as LessonEntry[],
    exercises: new Map((read("exercises.json") as Exercise[]).map((each) => [each.id, each])),
  };
}

/** An assignment may hold an exercise that the course has since lost. */
export const titleOf = ({ exercises }: Catalogue, id: string): string =>
  exercises.get(id)?.title ?? id;
