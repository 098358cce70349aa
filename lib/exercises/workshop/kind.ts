import { text } from "../answers";
import { labelsBy, type KindTraits } from "../kind";
import type { WorkshopExercise } from "./spec";

export const workshop: KindTraits<WorkshopExercise> = {
  answer: text,
  labels: ({ steps }) =>
    labelsBy(
      steps.flatMap(({ lines }) => lines),
      ({ label }) => label,
    ),
  tools: (_exercise, answer) => answer,
  usualPoints: 10,
  isReviewable: true,
  needsWarmUp: true,
};
