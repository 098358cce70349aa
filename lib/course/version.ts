import { createHash } from "node:crypto";
import type { AuthoredExercise } from "../exercises/spec";

/** What decides a grade. Mending the wording of a hint does not make a new version. */
function gradingData(exercise: AuthoredExercise): unknown {
  switch (exercise.kind) {
    case "match":
    case "order":
    case "choice":
      return exercise.solution;
    case "spot":
      return exercise.places.map((place) => [place.id, place.weak]);
    case "fill":
      return [
        exercise.template,
        exercise.brief,
        exercise.blanks.map((blank) => ({ ...blank, label: "", why: "" })),
      ];
    case "call":
      return [exercise.tools, exercise.expect];
    case "schema":
      return [
        exercise.solution,
        exercise.brief,
        exercise.requirements.map((requirement) => ({ ...requirement, label: "" })),
      ];
    case "executor":
      return [
        exercise.given,
        exercise.schemas,
        exercise.cases.map((each) => ({ ...each, label: "" })),
      ];
    case "workshop":
      return [
        exercise.tools,
        exercise.neighbours,
        exercise.unserved,
        exercise.prompt,
        exercise.solution,
        exercise.mostTokens,
        exercise.steps.flatMap(({ lines }) => lines.map((line) => ({ ...line, label: "" }))),
      ];
    case "review":
      return [
        exercise.definition,
        exercise.solution.wording,
        exercise.parameters.map(({ name, weak, words }) => [name, weak, words]),
      ];
  }
}

export function withVersion<Each extends AuthoredExercise>(
  exercise: Each,
): Each & { version: string } {
  const hash = createHash("sha256").update(JSON.stringify(gradingData(exercise)));
  return { ...exercise, version: hash.digest("hex").slice(0, 12) };
}
