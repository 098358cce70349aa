import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { gradeBank, talliesOf } from "./workshop";

/** Answers that the grader is known to misjudge. Any other miss is a regression. */
const KNOWN_MISSES = ["fourth-045", "fourth-158", "fifth-047", "sixth-012"];

/** A held-out bank stays an honest estimate only while nobody looks at its misses. */
const TUNED_ON = readdirSync("bench/answers").filter((name) => !name.includes("held-out"));

const HELD_TO = [
  "answers are read right",
  "good answers pass",
  "flawed answers fail the right line",
  "gamed answers fail",
];

test.each(TUNED_ON)("the grader agrees with the labels of %s", async (name) => {
  const tallies = talliesOf(await gradeBank(`bench/answers/${name}`)).filter(({ label }) =>
    HELD_TO.includes(label),
  );
  expect(tallies).toHaveLength(HELD_TO.length);
  expect(
    tallies
      .flatMap(({ misses }) => misses.map(({ id }) => id))
      .filter((id) => !KNOWN_MISSES.includes(id)),
  ).toEqual([]);
});
