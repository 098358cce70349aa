import { ids } from "../answers";
import { labelsBy, type KindTraits } from "../kind";
import type { OrderExercise } from "./spec";

export const order: KindTraits<OrderExercise> = {
  answer: ids,
  answerInWords: "a list of the steps' ids",
  labels: ({ steps }) => labelsBy(steps, ({ text }) => text),
};
