import { z } from "zod";
import { reviewAnswer } from "../answers";
import { baseOf, prose } from "../base-spec";
import { phrase } from "../definition/job-spec";

const parameter = z.strictObject({
  name: prose,
  weak: z.boolean().default(false),
  why: prose,
  /** Further words for what it may hold. */
  words: z.array(phrase).default([]),
});

export const reviewSpec = z
  .strictObject({
    ...baseOf("review"),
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
