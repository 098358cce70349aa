import { createHash } from "node:crypto";
import type { Format } from "../exercises/base-spec";
import { FORMATS, type AuthoredExercise } from "../exercises/spec";

export function withVersion<Each extends AuthoredExercise>(
  exercise: Each,
): Each & { version: string } {
  const { gradingData } = FORMATS[exercise.kind] as Format<AuthoredExercise>;
  const hash = createHash("sha256").update(JSON.stringify(gradingData(exercise)));
  return { ...exercise, version: hash.digest("hex").slice(0, 12) };
}
