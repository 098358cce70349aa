import { expect, test } from "vitest";
import { describeComparison } from "./accuracy";
import { BLANK_EXPERIMENT } from "./experiment";
import { planOf } from "./plan";
import { describeVariant, reportOn } from "./report";

const OFFERS = [{ name: "get_tide", description: "", schema: {}, strict: false }];
const withheld = (name) => [{ name, isValid: false, isWithheld: true }];
const CALLS = {
  R: [{ name: "get_tide", isValid: true }],
  W: [],
  I: withheld("get_tide"),
  "?": withheld(""),
};

/** Each variant has a letter of CALLS for each request, or "-" for no answer, and a word for each repeat. */
function reportOf(marks, expected = "get_tide") {
  const rows = Object.values(marks).map((row) => row.split(" "));
  const experiment = {
    ...BLANK_EXPERIMENT,
    tool: "get_tide",
    variants: Object.keys(marks).map((name) => ({ name, description: name })),
    requests: [...rows[0][0]].map((_, at) => ({ text: `${at}`, expected })),
    repeats: rows[0].length,
  };
  const plan = planOf(experiment, OFFERS, "m");
  const results = plan.flatMap(({ id, variant, request, repeat }) => {
    const calls = CALLS[rows[variant][repeat][request]];
    return calls ? [[id, { id, text: "", calls }]] : [];
  });
  return reportOn(experiment, OFFERS, plan, new Map(results));
}

test("a variant gains nothing by leaving the hard requests unanswered", () => {
  const { variants, comparisons, answered } = reportOf({ A: "RRRRRR----", B: "RRRRRRRRWW" });
  expect(answered).toBe(16);
  expect(variants).toMatchObject([
    { share: 1, answered: 6, unanswered: 4, unmatched: 0 },
    { share: 1, answered: 6, unanswered: 0, unmatched: 4, misses: { length: 2 } },
  ]);
  expect(describeVariant(variants[0], "")).toContain(
    "Left out of the accuracy: 4 calls with no answer.",
  );
  expect(comparisons.map(describeComparison)).toEqual([
    "“A” and “B” did equally well on the 6 requests that both answered.",
  ]);
});

test("nor by leaving a hard repeat unanswered", () => {
  const { variants } = reportOf({ A: "RR R-", B: "RR RW" });
  expect(variants.map(({ share }) => share)).toEqual([1, 1]);
});

test("the leader is found on the requests in common", () => {
  const { comparisons } = reportOf({ A: "RRW---", B: "RRRWWW", C: "RWWRRR" });
  expect(describeComparison(comparisons[0])).toContain(
    "On the 3 requests that all 3 variants answered, “B” did better than “A” on 1 request and worse on 0.",
  );
});

test("a variant with no answers takes nothing from the others", () => {
  const { variants, comparisons } = reportOf({ A: "RW", B: "RR", C: "--" });
  expect(variants.map(({ answered }) => answered)).toEqual([2, 2, 0]);
  expect(comparisons).toMatchObject([{ leader: "B", other: "A", leftOut: 0 }]);
});

test("a withheld call is invalid, and a right choice only where its tool is known", () => {
  const [variant] = reportOf({ A: "RRI?" }).variants;
  expect(variant).toMatchObject({ right: 3, answered: 4, calls: 4, validCalls: 2 });
  expect(reportOf({ A: "W?" }, null).variants).toMatchObject([{ share: 0.5 }]);
});

test("a variant gains nothing by breaking its calls on the hard requests", () => {
  const { variants, comparisons } = reportOf({ A: "RRRRRR????", B: "WRRRRRRRRR" });
  expect(variants.map(({ share }) => share)).toEqual([0.6, 0.9]);
  expect(comparisons).toMatchObject([{ leader: "B", wins: 4, losses: 1, leftOut: 0 }]);
});

test("an invalid call is counted where another variant has no answer", () => {
  const { variants } = reportOf({ A: "RR--", B: "RRII" });
  expect(variants[1]).toMatchObject({ calls: 4, validCalls: 2 });
});
