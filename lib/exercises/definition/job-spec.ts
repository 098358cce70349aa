import { z } from "zod";
import { prose } from "../base-spec";

/** YAML reads `404` and `true` as other types, and a teacher means them as words. */
export const phrase = z
  .union([z.string(), z.number(), z.boolean()], { error: "must be a word or a phrase" })
  .transform(String)
  .pipe(prose);

/** The job of a tool that the learner writes. */
export const jobSpec = z.strictObject({
  does: prose,
  verbs: z.array(phrase).min(1),
  things: z.array(phrase).min(1),
  requests: z.array(prose).min(1),
  returns: z.array(phrase).default([]),
  words: z.array(phrase).optional(),
});

/** A tool that the learner's is sent with. */
export const neighbourSpec = jobSpec.extend({
  name: prose,
  things: z.array(phrase).default([]),
});
