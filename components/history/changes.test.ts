import { expect, test } from "vitest";
import { changesIn, turnedLines } from "./changes";

test("layout alone is no change", () => {
  const value = { name: "t", parameters: { required: ["a", "b"], description: "d".repeat(60) } };
  expect(changesIn(JSON.stringify(value), `${JSON.stringify(value, null, 4)}\n`)).toEqual([]);
});

test.each([
  ['{"maximum": 9007199254740992}', '{"maximum": 9007199254740993}'],
  ['{"name": "b"}', '{"name": "a", "name": "b"}'],
  ['{"1": 0, "2": 0}', '{"2": 0, "1": 0}'],
  ["name: a", "name: b"],
])("%s differs from %s", (before, after) => {
  expect(changesIn(before, after)).toEqual([[`-${before}`, `+${after}`]]);
});

test("a line that the checker became sure or unsure of has turned too", () => {
  const lines = (...statuses) => statuses.map((status, id) => ({ id: String(id), status }));
  const after = lines("pass", "unsure", "pass", "fail", "fail");
  expect(turnedLines(lines("unsure", "pass", "fail", "fail"), after)).toEqual(after.slice(0, 3));
});
