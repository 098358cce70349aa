import { z } from "zod";
import { MAX_TO_GIVE } from "../../review/stock";
import { id, wholeAmount } from "../fields";

const weight = wholeAmount("A weight", 0, 100);

/** How an assignment's workshop is reviewed. */
export const reviewTerms = z
  .object({
    exercise: id,
    toGive: wholeAmount("The number of reviews to give", 1, MAX_TO_GIVE),
    toGet: wholeAmount("The number of reviews to get", 1, MAX_TO_GIVE),
    /** After the assignment's due time. */
    reviewDays: wholeAmount("The days for reviewing", 0, 60),
    isAnonymous: z.boolean(),
    hasPractice: z.boolean(),
    automaticWeight: weight,
    peerWeight: weight,
    givingWeight: weight,
  })
  .refine(
    (terms) => terms.automaticWeight + terms.peerWeight + terms.givingWeight === 100,
    "The three weights must add up to 100.",
  )
  .refine(
    ({ toGive, toGet }) => toGet <= toGive,
    "Students cannot get more reviews each than they give.",
  );

export type ReviewTerms = z.output<typeof reviewTerms>;
