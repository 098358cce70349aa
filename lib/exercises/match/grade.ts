import { entryOf } from "../entry-of";
import { fail, graded, pass, type Graded } from "../result";
import type { MatchExercise } from "./spec";

export function gradeMatch({ items }: MatchExercise, answer: MatchExercise["solution"]): Graded {
  return graded(
    items.map(({ id, target, why, clue }) => {
      const placed = entryOf(answer, id);
      if (placed === undefined) return { id, ...fail("This one is not placed yet.") };
      return { id, ...(placed === target ? pass(why) : fail(clue)) };
    }),
  );
}
