import * as z from "zod/mini";
import { MAX_ANSWER_BYTES } from "../checker/read/limits";
import { hash } from "../exercises/hash";
import { SWAP } from "../progress/forms";
import { BLANK_REVIEW, fromShort, shortReview, type ReviewDraft } from "../review/draft";
import { readFragment, writeFragment } from "./fragment";

/** Room for a definition set out with indentation, and its review. */
const MAX_SWAP_BYTES = 4 * MAX_ANSWER_BYTES;

const swap = z.object({
  definition: z.string(),
  review: z.optional(shortReview),
  /** The id of the workshop that the definition answers. It becomes part of an address. */
  workshop: z.optional(z.string().check(z.regex(/^[a-z\d-]+$/))),
});

/** A definition on its way to a partner, or on its way back with their review. */
export type Swap = z.infer<typeof swap>;

/** Opening one link twice finds the same draft, and stores its review once. */
export const idOf = (content: Swap): string => hash(JSON.stringify(content)).toString(36);

/** Names the form in which its review is written. */
export const swapFormOf = ({ definition, workshop }: Swap): string =>
  SWAP + idOf({ definition, workshop });

/** What that form starts from. Version 0.1.0 stored it as a draft of the same name. */
export function draftBaseOf(stored: { answer: unknown } | undefined): ReviewDraft {
  const review = z.safeParse(shortReview, stored?.answer).data;
  return review ? fromShort(review) : BLANK_REVIEW;
}

export const toFragment = (content: Swap): Promise<string> =>
  writeFragment(content, MAX_SWAP_BYTES);

export const fromFragment = (fragment: string): Promise<Swap> =>
  readFragment(fragment, swap, MAX_SWAP_BYTES);
