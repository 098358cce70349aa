import { expect, test } from "vitest";
import { accuracyOf, comparisonsOf, describeComparison } from "./accuracy";
import { signTest, wilson } from "./statistics";

// Newcombe, "Two-sided confidence intervals for the single proportion", Statistics in Medicine 17 (1998), method 3.
test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])("the interval for %i of %i is as published", (right, total, low, high) => {
  const interval = wilson(right / total, total);
  expect(interval.low).toBeCloseTo(low, 4);
  expect(interval.high).toBeCloseTo(high, 4);
});

test.each([
  [0, 0, 1],
  [5, 0, 2 / 32],
  [8, 2, 112 / 1024],
  [1, 9, 22 / 1024],
  [100, 100, 1],
])("the sign test of %i against %i is the binomial tail", (wins, losses, p) => {
  expect(signTest(wins, losses)).toBeCloseTo(p, 10);
});

const marked = (name, marks, repeats = 1) => ({
  name,
  byRequest: [...marks].map((mark) => (mark === "-" ? [] : Array(repeats).fill(mark === "R"))),
});

test("repeating the same requests does not narrow an interval", () => {
  const { low, high } = accuracyOf(marked("A", "RRRW"));
  expect(accuracyOf(marked("A", "RRRW", 10))).toMatchObject({ low, high, right: 30, answered: 40 });
});

test("a lead is within the noise until it is six to none, and unanswered requests are left out", () => {
  const said = (other) =>
    comparisonsOf([marked("B", other), marked("A", "RRRRRRRR")]).map(describeComparison);
  expect(said("WWWWWRRR")[0]).toContain("on 5 requests and worse on 0. That is within the noise");
  expect(said("WWWWWWRR")[0]).toContain("more than noise (p = 0.031)");
  expect(said("WW------")[0]).toContain("on 2 requests and worse on 0. That is within the noise");
  expect(said("--------")).toEqual([]);
});
