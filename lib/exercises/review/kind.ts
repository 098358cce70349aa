import * as z from "zod/mini";
import { text } from "../answers";
import type { KindTraits } from "../kind";
import type { ReviewExercise } from "./spec";

export const reviewAnswer = z.object({
  request: text,
  consequence: text,
  parameter: text,
  wording: text,
});

export const review: KindTraits<ReviewExercise> = {
  answer: reviewAnswer,
  answerInWords: "an object with the strings request, consequence, parameter and wording",
  labels: () => ({
    request: "A request that leads to misuse",
    consequence: "What goes wrong",
    parameter: "The weakest parameter",
    wording: "Better wording",
  }),
  tools: ({ definition }) => definition,
};
