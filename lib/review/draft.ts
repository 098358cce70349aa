import * as z from "zod/mini";
import { CRITERION_IDS, LEVELS } from "./rubric";

export const MAX_TEXT_LENGTH = 2000;
export const MAX_COMMENTS = 30;
export const MAX_REQUESTS = 20;

const text = z
  .string()
  .check(
    z.maxLength(MAX_TEXT_LENGTH, `A field is over the limit of ${MAX_TEXT_LENGTH} characters.`),
  );

const few = (entries: object): boolean => Object.keys(entries).length <= MAX_COMMENTS;

/** A review, finished or not. Fields are named by their ids in the outline. */
export const reviewDraft = z.object({
  foundMisuse: z.boolean(),
  request: text,
  consequence: text,
  callTool: text,
  call: text,
  requestsTried: text,
  foundParameter: z.boolean(),
  parameter: text,
  wording: text,
  parametersTried: text,
  scores: z.partialRecord(z.enum(CRITERION_IDS), z.int().check(z.gte(1), z.lte(LEVELS.length))),
  comments: z
    .record(text, text)
    .check(z.refine(few, `A review can comment on ${MAX_COMMENTS} fields.`)),
  /** By the number of the request. An empty name is no tool. */
  predictions: z.record(text, text).check(z.refine(few, "There are too many predictions.")),
});

export type ReviewDraft = z.infer<typeof reviewDraft>;

export const reviewChanges = z.partial(reviewDraft);

export const BLANK_REVIEW: ReviewDraft = {
  foundMisuse: true,
  request: "",
  consequence: "",
  callTool: "",
  call: "",
  requestsTried: "",
  foundParameter: true,
  parameter: "",
  wording: "",
  parametersTried: "",
  scores: {},
  comments: {},
  predictions: {},
};

/** The fields that a swap and an exercise ask for. Their texts have no limit of their own. */
export const shortReview = z.object({
  request: z.string(),
  consequence: z.string(),
  parameter: z.string(),
  wording: z.string(),
});

export type ShortReview = z.infer<typeof shortReview>;

export function toShort({ request, consequence, parameter, wording }: ShortReview): ShortReview {
  return { request, consequence, parameter, wording };
}

export const fromShort = (review: ShortReview): ReviewDraft => ({
  ...BLANK_REVIEW,
  ...toShort(review),
});

/** One line of the colleague test: a user's words, and the tool that should be picked or "" for none. */
const testRequest = z.object({ text, tool: text });

export type TestRequest = z.infer<typeof testRequest>;

const MAX_COPY_LENGTH = 200_000;
const TOO_LONG = "This is too long to keep.";

/** The author's own description of a parameter, which a reviewer's wording has taken the place of. */
const replacement = z.object({ path: z.string(), wording: text, was: z.string() });

/** What an author has written and not yet shared. It may be over the limit for sharing, and still be kept. */
export const workingCopy = z.object({
  text: z.string().check(z.maxLength(MAX_COPY_LENGTH, TOO_LONG)),
  requests: z
    .array(testRequest)
    .check(z.maxLength(MAX_REQUESTS, `A test can have ${MAX_REQUESTS} requests.`)),
  replacements: z.optional(
    z
      .array(replacement)
      .check(z.refine((all) => JSON.stringify(all).length <= MAX_COPY_LENGTH, TOO_LONG)),
  ),
});

export type WorkingCopy = z.infer<typeof workingCopy>;

export const copyChanges = z.partial(workingCopy);
