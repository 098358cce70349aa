import type { Catalogue } from "../catalogue/catalogue";
import type { App } from "./app";

export async function catalogueFor(
  { course, db, exerciseSource }: App,
  classId: string,
): Promise<Catalogue> {
  const stored = (await exerciseSource?.(db, classId)) ?? [];
  if (stored.length === 0 && course.own.length === 0) return course;
  // The specs and the YAML reader are large, and most classes have no exercise of their own.
  const { withStored } = await import("../catalogue/stored");
  return withStored(course, stored);
}
