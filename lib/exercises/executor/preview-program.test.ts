import { expect, test } from "vitest";
import { previewProgram } from "./preview-program";

test("a syntax error is found at its place", async () => {
  const source = "const a = 1;\nconst b = );";
  const fault = await previewProgram({}, source);
  expect(fault).toMatchObject({ line: 2, message: expect.stringContaining("SyntaxError") });
  expect(source.slice(fault.from, fault.to)).toBe(")");
});

test("nothing is run", async () => {
  expect(await previewProgram({}, "throw new Error('ran'); while (true);")).toBeUndefined();
});
