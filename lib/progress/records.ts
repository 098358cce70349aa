import * as z from "zod/mini";
import { anyAnswer, reviewAnswer } from "../exercises/answers";

/** Stored in every record and in every export. A later format must migrate from this one. */
export const FORMAT_VERSION = 1;

export const PROGRESS_FILE = "toolwright-progress";

const status = z.enum(["pass", "fail", "unsure"]);
const score = z.number().check(z.gte(0), z.lte(1));
const common = {
  v: z.literal(FORMAT_VERSION),
  id: z.string(),
  at: z.number(),
  /** In a class, the owner that it was written as, once it has been copied from there. */
  by: z.optional(z.string()),
};

const location = {
  from: z.number(),
  to: z.number(),
  line: z.number(),
  column: z.number(),
  message: z.string(),
};
const calls = z.optional(
  z.array(
    z.object({ arguments: z.any(), accepted: z.boolean(), isRight: z.boolean(), note: z.string() }),
  ),
);
const trace = z.optional(z.array(z.object({ text: z.string(), detail: z.optional(z.string()) })));
const doubt = { quote: z.optional(z.string()), model: z.optional(z.string()) };
const checkSummary = { id: z.string(), status, disputable: z.optional(z.boolean()), ...doubt };

const graded = z.object({
  outcome: z.literal("graded"),
  passed: z.boolean(),
  score,
  checks: z.array(
    z.object({
      ...checkSummary,
      message: z.string(),
      calls,
      trace,
      isRuled: z.optional(z.boolean()),
    }),
  ),
  findings: z.optional(
    z.array(
      z.object({
        ...location,
        rule: z.string(),
        pointer: z.string(),
        severity: z.enum(["error", "warning", "note"]),
      }),
    ),
  ),
  advice: calls,
});

export const storedRecord = z.discriminatedUnion("type", [
  // One for each exercise, under its id, and replaced as work goes on.
  z.object({ ...common, type: z.literal("draft"), answer: anyAnswer }),
  z.object({ ...common, type: z.literal("help"), hints: z.number(), sawSolution: z.boolean() }),
  z.object({ ...common, type: z.literal("feedback"), attempt: z.string(), result: graded }),

  // Appended and never edited.
  z.object({
    ...common,
    type: z.literal("attempt"),
    exercise: z.string(),
    answer: anyAnswer,
    sawSolution: z.boolean(),
    grading: z.object({
      exerciseVersion: z.string(),
      graderVersion: z.number(),
      passed: z.boolean(),
      score,
      checks: z.array(z.object(checkSummary)),
    }),
  }),
  z.object({ ...common, type: z.literal("set-aside"), exercise: z.string(), answer: anyAnswer }),
  z.object({
    ...common,
    type: z.literal("review"),
    definition: z.string(),
    review: reviewAnswer,
    /** The workshop's id, if the link named one. */
    workshop: z.optional(z.string()),
  }),

  // The learner's own word on a line: that a failed one was misread, or that an unsure one is right.
  z.object({
    ...common,
    type: z.literal("dispute"),
    exercise: z.string(),
    check: z.string(),
    /** Its id. One that was stored without it is given it on being read. */
    attempt: z.optional(z.string()),
    stands: z.boolean(),
    /** Of an unsure line, the words that were confirmed and the sentence that they stood beside. */
    ...doubt,
    /** In a class a dispute is an appeal, and this is its reason. */
    reason: z.optional(z.string()),
  }),
  z.object({ ...common, type: z.literal("place"), anchor: z.string() }),
  z.object({ ...common, type: z.literal("setting"), value: z.string() }),

  // In a class: the server has answered for the record with this key, as it was at the time `of`.
  z.object({
    ...common,
    type: z.literal("receipt"),
    of: z.number(),
    refusal: z.optional(z.string()),
  }),
]);

export type StoredRecord = z.infer<typeof storedRecord>;
export type RecordType = StoredRecord["type"];
export type RecordOf<Type extends RecordType> = Extract<StoredRecord, { type: Type }>;

/** A record before it is stamped with the format and the time. */
export type NewRecord = { [Type in RecordType]: Omit<RecordOf<Type>, "v" | "at"> }[RecordType];

export type CheckSummary = RecordOf<"attempt">["grading"]["checks"][number];

/** What an attempt keeps of a check. Only an unsure line's words are needed later. */
export function summaryOf({ id, status, disputable, quote, model }: CheckSummary): CheckSummary {
  return { id, status, disputable, ...(status === "unsure" && { quote, model }) };
}

/** Whether a class's server keeps it. It makes feedback itself, and the rest belong to a device. */
export const isShared = ({ type }: StoredRecord): boolean =>
  !["feedback", "place", "setting", "receipt"].includes(type);

export const MOST_RECORDS_AT_ONCE = 100;

/** `crypto.randomUUID` is missing on plain HTTP, which classrooms often use. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function isSameAnswer(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
