import * as z from "zod/mini";
import { MAX_ANSWER_BYTES } from "../checker/read/limits";
import { reviewAnswer } from "../exercises/review/kind";
import { hash } from "../exercises/hash";
import { readFragment, writeFragment } from "./fragment";

/** Room for a definition set out with indentation, and its review. */
const MAX_PARCEL_BYTES = 4 * MAX_ANSWER_BYTES;

const parcel = z.object({
  definition: z.string(),
  review: z.optional(reviewAnswer),
  /** The id of the workshop that the definition answers. It becomes part of an address. */
  workshop: z.optional(z.string().check(z.regex(/^[a-z\d-]+$/))),
});

/** A definition on its way to a partner, or on its way back with their review. */
export type Parcel = z.infer<typeof parcel>;

/** Opening one link twice finds the same draft, and stores its review once. */
export const idOf = (content: Parcel): string => hash(JSON.stringify(content)).toString(36);

export const toFragment = (content: Parcel): Promise<string> =>
  writeFragment(content, MAX_PARCEL_BYTES);

export const fromFragment = (fragment: string): Promise<Parcel> =>
  readFragment(fragment, parcel, MAX_PARCEL_BYTES);
