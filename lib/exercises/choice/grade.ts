import { entryOf } from "../entry-of";
import { fail, graded, pass, type Graded } from "../result";
import type { ChoiceExercise } from "./spec";

export function gradeChoice(
  { questions }: ChoiceExercise,
  answer: ChoiceExercise["solution"],
): Graded {
  return graded(
    questions.map(({ id, options }) => {
      const picked = options.find((option) => option.id === entryOf(answer, id));
      if (!picked) return { id, ...fail("This question has no answer yet.") };
      return { id, ...(picked.correct ? pass(picked.why) : fail(picked.why)) };
    }),
  );
}
