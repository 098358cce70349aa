import { text } from "../answers";
import { labelsBy, type KindTraits } from "../kind";
import type { ExecutorExercise } from "./spec";

export const executor: KindTraits<ExecutorExercise> = {
  answer: text,
  labels: ({ cases }) => labelsBy(cases, ({ label }) => label),
  runawayCause: "a loop that never ends, or one that fills the memory",
};
