import { z } from "zod";
import { baseOf, listWithIds, prose } from "../base-spec";
import { jobSpec, neighbourSpec } from "../definition/job-spec";
import { roleSpec } from "./parameters/spec";
import { RUBRICS, type RubricName } from "./rubrics";
import { stepSpec } from "./steps";

export const workshopSpec = z.strictObject({
  ...baseOf("workshop"),
  rubric: z.enum(Object.keys(RUBRICS) as RubricName[]).optional(),
  tools: z.array(jobSpec.extend({ parameters: z.array(roleSpec) })).min(1),
  neighbours: z.array(neighbourSpec).default([]),
  /** For the `size` check. */
  mostTokens: z.int().positive().optional(),
  steps: listWithIds(stepSpec, 1),
  starter: prose,
  solution: prose,
});

export type WorkshopExercise = z.output<typeof workshopSpec>;
