/** The one validation of an exercise, for the course's files, the editor and the command line. */
import { withCommas } from "../../checker/wording";
import { formatOf, type Exercise } from "../../exercises/spec";
import { flawsInOwnAnswers } from "./own-answers";
import {
  EXERCISE_TOO_LARGE,
  MAX_EXERCISE_BYTES,
  type Depth,
  type Flaw,
  type Validation,
} from "./problem";
import { flawsFrom, survivorsOf } from "./survivors";
import type { Run } from "./tasks";

/** Some 30 parameters give this many. */
const MAX_MUTANTS = 1000;
const MAX_SECONDS = 120;

const TOO_SLOW = `Checking this exercise was stopped after ${MAX_SECONDS} seconds. Either the computer is busy, or the exercise is too large. Try again, or split it in two.`;

/** Each step has its own deadline. This is the one for all of them together. */
function withDeadline(run: Run): Run {
  const end = performance.now() + MAX_SECONDS * 1000;
  return (name, ...args) =>
    performance.now() > end ? Promise.reject(new Error(TOO_SLOW)) : run(name, ...args);
}

/** Everything that is wrong with an exercise whose shape is right. */
export async function flawsIn(exercise: Exercise, run: Run): Promise<Flaw[]> {
  const flaws: Flaw[] = [
    ...((await formatOf(exercise.kind)?.keyFaults?.(exercise)) ?? []),
    ...(await flawsInOwnAnswers(exercise, run)),
  ];
  // Until the solution passes, it says nothing that a changed one fails.
  if (flaws.some(({ at, isWarning }) => !isWarning && at.includes("solution"))) return flaws;
  const mutants = await run("mutantsOf", exercise);
  if (mutants.length > MAX_MUTANTS) {
    const message = `This exercise is too large to check: it has ${withCommas(mutants.length)} wrong answers to try, and the limit is ${withCommas(MAX_MUTANTS)}. Split it in two.`;
    return [...flaws, { at: [], message }];
  }
  const survivors = await survivorsOf(exercise, mutants, run);
  // The steps above get longer than a student's answer does.
  await run("grade", exercise, exercise.solution);
  return [...flaws, ...flawsFrom(survivors)];
}

/** Never rejects: a step that runs out of time or memory is a problem of the exercise. */
export async function validate(text: string, depth: Depth, run: Run): Promise<Validation> {
  if (Buffer.byteLength(text) > MAX_EXERCISE_BYTES)
    return { problems: [{ at: [], message: EXERCISE_TOO_LARGE }] };
  let exercise: Exercise | undefined;
  try {
    const shape = await run("readExercise", text);
    exercise = shape.exercise;
    if (!exercise || depth === "shape") return shape;
    const flaws = await (depth === "full" ? flawsIn : flawsInOwnAnswers)(
      exercise,
      withDeadline(run),
    );
    return { exercise, ...(await run("placeFlaws", text, flaws)) };
  } catch (error) {
    return { exercise, problems: [{ at: [], message: (error as Error).message }] };
  }
}
