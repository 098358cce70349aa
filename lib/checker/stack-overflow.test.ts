import { expect, test } from "vitest";
import { isStackOverflow } from "./stack-overflow";

test("a full stack is known by each engine's error, and no other error is taken for it", () => {
  const ofFirefox = Object.assign(new Error("too much recursion"), { name: "InternalError" });
  const errors = [new RangeError("Maximum call stack size exceeded"), ofFirefox, new TypeError()];
  expect(errors.map(isStackOverflow)).toEqual([true, true, false]);
});
