import { shortReview } from "../../review/draft";
import type { KindTraits } from "../kind";
import type { ReviewExercise } from "./spec";

export const review: KindTraits<ReviewExercise> = {
  answer: shortReview,
  answerInWords: "an object with the strings request, consequence, parameter and wording",
  labels: () => ({
    request: "A request that leads to misuse",
    consequence: "What goes wrong",
    parameter: "The weakest parameter",
    wording: "Better wording",
  }),
  tools: ({ definition }) => definition,
};
