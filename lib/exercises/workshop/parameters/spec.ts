import { z } from "zod";
import { prose } from "../../base-spec";
import { phrase } from "../../definition/job-spec";

/** What a parameter is for. The learner chooses its name. */
export const roleSpec = z.strictObject({
  role: prose,
  words: z.array(phrase).min(1),
  type: z.enum([
    "string",
    "integer",
    "number",
    "boolean",
    "array",
    "object",
    "enum",
    "date",
    "date-time",
    "duration",
  ]),
  required: z.boolean(),
});

export type Role = z.output<typeof roleSpec>;
