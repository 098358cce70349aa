import { expect, test } from "vitest";
import { read } from "./read";
import { farTooDeepAt } from "./yaml-depth";

const NESTINGS = {
  lists: (depth) => `${"- ".repeat(depth)}a`,
  keys: (depth) => `${"? ".repeat(depth)}a`,
  brackets: (depth) => `${"[".repeat(depth)}${"]".repeat(depth)}`,
  fields: (depth) => Array.from({ length: depth }, (_, at) => `${" ".repeat(at)}a:`).join("\n"),
};

test.each(Object.entries(NESTINGS))("%s are stopped only beyond the limit", (_, nested) => {
  expect(farTooDeepAt(nested(64))).toBeUndefined();
  expect(farTooDeepAt(nested(200))).toBeGreaterThan(0);
});

test("a process outlives reading the same deep answer again and again", async () => {
  for (let turn = 0; turn < 4; turn += 1)
    expect((await read(NESTINGS.lists(20_000))).fault.message).toContain("64 levels");
});
