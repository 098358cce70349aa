/** What a member of a round writes before they submit or share it, as records. */
import type { FormKind } from "./fields";
import type { StoredRecord } from "./records";
import { reviewDraft, workingCopy, type ReviewDraft, type WorkingCopy } from "../review/draft";

export const REVIEW_FORM: FormKind<ReviewDraft> = {
  shape: reviewDraft,
  typed: [
    "request",
    "consequence",
    "call",
    "requestsTried",
    "wording",
    "parametersTried",
    "comments",
  ],
};

/** Its `text` is not a field but a draft, since two definitions cannot be joined. */
export const COPY_FORM: FormKind<WorkingCopy> = {
  shape: workingCopy,
  typed: ["requests", "replacements"],
};

const REVIEW = "review:";
const ROUND = "round:";

export const reviewFormOf = (reviewId: string): string => REVIEW + reviewId;

export const reviewIdIn = (form: string): string | undefined =>
  form.startsWith(REVIEW) ? form.slice(REVIEW.length) : undefined;

/** Names the form and, in a circle, the draft. */
export const copyFormOf = (roundId: string): string => ROUND + roundId;

export const isCopyForm = (name: string): boolean => name.startsWith(ROUND);

/** Names the form of a review for a partner, which belongs to no round. */
export const SWAP = "swap:";

/** What is written for a round means nothing outside its class or circle. */
export const isRoundField = (record: StoredRecord): boolean =>
  record.type === "field" && !record.form.startsWith(SWAP);
