import { expect, test } from "vitest";
import { firstFew } from "./underlines";

test("of many messages at one place, errors come first and the rest are counted", () => {
  const all = ["info", "warning", "error", "error", "error"].map((severity, index) => ({
    severity,
    message: `${severity} ${index}`,
  }));
  expect(firstFew(all).map(({ message }) => message)).toEqual([
    "error 2",
    "error 3",
    "And 3 more at this place.",
  ]);
  expect(firstFew(all.slice(0, 2))).toEqual(all.slice(0, 2));
});
