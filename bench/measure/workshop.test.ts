import { readdirSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { describeMiss, gradeBank, talliesOf } from "./workshop";

/** A held-out bank stays an honest estimate only while nobody looks at its misses. */
const TUNED_ON = "bench/answers/tuned-on";

/** Grading every answer takes over a minute, which is left to `npm run measure`. */
const STRIDE = 3;

const FIGURES = [
  "good answers pass",
  "good answers with an unsure line",
  "flawed answers fail the right line",
  "gamed answers fail",
  "wrong answers with a clean pass",
  "answers are read right",
];

/** For each of the figures, the least percentage of answers that the grader must get right. */
const FLOORS = {
  "calendar-event": [95, 64, 95, 98, 99, 100],
  "membership-tools": [92, 65, 93, 80, 95, 100],
  "other-workshops": [96, 76, 80, 94, 98, 100],
  practice: [96, 75, 91, 91, 97, 100],
};

test.each(readdirSync(TUNED_ON))(
  "the grader keeps to its figures on %s",
  { timeout: 120_000 },
  async (group) => {
    const trials = [];
    for (const name of readdirSync(path.join(TUNED_ON, group)))
      if (name.endsWith(".jsonl"))
        trials.push(...(await gradeBank(path.join(TUNED_ON, group, name), STRIDE)));

    const tallies = talliesOf(trials);
    for (const [index, figure] of FIGURES.entries()) {
      const { total, misses } = tallies.find(({ label }) => label === figure);
      expect
        .soft(100 * (1 - misses.length / total), [figure, ...misses.map(describeMiss)].join("\n"))
        .toBeGreaterThanOrEqual(FLOORS[group][index]);
    }
  },
);
