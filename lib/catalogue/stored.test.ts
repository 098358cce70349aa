import { expect, test, vi } from "vitest";
import { builtCatalogue } from "./built";
import { exerciseAt } from "./catalogue";
import { parseExercise } from "./parse-exercise";
import { withStored } from "./stored";
import { LAUNDRY } from "./workshop.testing";

const course = builtCatalogue("dist");
const ID = "start-wash";
const EDITED = LAUNDRY.replace("[start, run, begin]", "[start, run, begin, launch]");
const versionsOf = (...texts) => texts.map((text) => ({ id: ID, text }));

test("a stored exercise is read as a file is, and keeps its earlier versions", async () => {
  const catalogue = await withStored(course, versionsOf(LAUNDRY, EDITED));
  const first = await parseExercise("wash.yaml", LAUNDRY);
  expect(catalogue.exercises.get(ID)).toEqual(await parseExercise("wash.yaml", EDITED));
  expect(catalogue.exercises.get(ID).version).not.toBe(first.version);
  expect(exerciseAt(catalogue, ID, first.version)).toEqual(first);
  expect(exerciseAt(catalogue, ID, "unknown")).toBeUndefined();
});

test("one class's exercises are in neither the course nor the next class's catalogue", async () => {
  const catalogue = await withStored(course, versionsOf(LAUNDRY));
  expect(catalogue.exercises.size).toBe(course.exercises.size + 1);
  expect(await withStored(catalogue, [])).toEqual(builtCatalogue("dist"));
  expect(course.exercises.has(ID)).toBe(false);
});

test("a stored exercise cannot take the place of one of the course's", async () => {
  const id = "calendar-event";
  const catalogue = await withStored(course, [{ id, text: LAUNDRY.replace(ID, id) }]);
  const builtIn = course.exercises.get(id);
  expect(catalogue.exercises.get(id)).toBe(builtIn);
  expect(exerciseAt(catalogue, id, builtIn.version)).toBe(builtIn);
});

test("an invalid last version is reported once, and no earlier one stands in for it", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => undefined);
  const stored = versionsOf(LAUNDRY, LAUNDRY.replace("verbs:", "verb:"));
  await withStored(course, stored);
  expect((await withStored(course, stored)).exercises.has(ID)).toBe(false);
  expect(logged.mock.calls).toEqual([[expect.stringContaining("start-wash: line 7: ")]]);
});
