import { expect, test } from "vitest";
import { previewProgram } from "./preview-program";

test.each([
  ["nothing changed", "a();\nb();\nc();", "b();", false],
  ["lines were added above", "x();\ny();\na();\nb();\nc();", "b();", false],
  ["it was indented, and the code is broken", "if (x) {\n  a();\n  b();\nc();", "b();", false],
  ["it was edited", "x();\na();\nb(1);\nc();", "b(1);", true],
  ["the end was deleted", "a();", "a();", true],
])("a line of the verdict keeps its place when %s", async (_, source, shown, isEdited) => {
  const { places } = await previewProgram({}, source, { text: "a();\nb();\nc();", lines: [2] });
  expect(places.map((place) => [source.slice(place.from, place.to), place.isEdited])).toEqual([
    [shown, isEdited],
  ]);
});
