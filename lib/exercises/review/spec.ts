import { z } from "zod";
import { baseOf, prose, type Format } from "../base-spec";
import { phrase } from "../definition/job-spec";
import { reviewAnswer } from "./kind";

const parameter = z.strictObject({
  name: prose,
  weak: z.boolean().default(false),
  why: prose,
  /** Further words for what it may hold. */
  words: z.array(phrase).default([]),
});

const reviewSpec = z
  .strictObject({
    ...baseOf("review", reviewAnswer),
    definition: prose,
    parameters: z.array(parameter).min(2),
    /** The worked review. */
    solution: reviewAnswer,
  })
  .transform((spec) => ({
    ...spec,
    starter: { request: "", consequence: "", parameter: "", wording: "" },
  }));

export type ReviewExercise = z.output<typeof reviewSpec>;

export const reviewFormat: Format<ReviewExercise> = {
  spec: reviewSpec,
  gradingData: ({ definition, solution, parameters }) => [
    definition,
    solution.wording,
    parameters.map(({ name, weak, words }) => [name, weak, words]),
  ],
};
