import { z } from "zod";
import type { Json } from "../checker/json";
import type { Answer } from "./answers";

export const id = z
  .string()
  .regex(/^[a-z][a-z\d]*(?:-[a-z\d]+)*$/, "must be lower case words joined by hyphens");
export const prose = z.string().trim().min(1);
export const json: z.ZodType<Json> = z.json();

/** What a learner is told where the author gives no reason. */
export const PLAIN_FEEDBACK = { right: "That is right.", wrong: "That is not right." };

export function listWithIds<Item extends { id: string }>(
  item: z.ZodType<Item>,
  fewest: number,
): z.ZodType<Item[]> {
  return z
    .array(item)
    .min(fewest)
    .refine(
      (items) => new Set(items.map((each) => each.id)).size === items.length,
      "has an id twice",
    );
}

type Base<K extends string, Shape> = {
  id: typeof id;
  kind: z.ZodLiteral<K>;
  title: typeof prose;
  skills: z.ZodType<string[]>;
  since: z.ZodType<number | undefined>;
  prompt: typeof prose;
  hints: z.ZodDefault<z.ZodArray<typeof prose>>;
  explanation: z.ZodOptional<typeof prose>;
  alternatives: z.ZodType<Shape[]>;
  mistakes: z.ZodType<{ answer: Shape; trips: string }[]>;
  allows: z.ZodType<string[] | undefined>;
};

/** The fields that every kind has. */
export function baseOf<K extends string, Shape extends Answer>(
  kind: K,
  answer: z.core.$ZodType<Shape>,
): Base<K, Shape> {
  return {
    id,
    kind: z.literal(kind),
    title: prose,
    skills: z.array(id).default([]),
    /** The edition of the course that added it, if not the first. */
    since: z.int().min(2).optional(),
    prompt: prose,
    hints: z.array(prose).default([]),
    explanation: prose.optional(),
    alternatives: z.array(answer).default([]),
    mistakes: z.array(z.strictObject({ answer, trips: z.string() })).default([]),
    /** Changes to the solution that the author counts as right, by a mutant's name or topic. */
    allows: z.array(prose).optional(),
  };
}

/** A fault that takes more than the spec to find. `line` counts within a text, from 1. */
export type FieldFault = { at: readonly PropertyKey[]; message: string; line?: number };

/** An answer that the key's field `at` says is right. */
export type ImpliedAnswer = { at: (string | number)[]; answer: Answer };

/** An answer that a student writes, where two alike may be a copy. */
export type WrittenAnswer<Exercise> = {
  /** What is the student's own: its words, the words in its code, or its code too. */
  own: "words" | "words in code" | "code";
  /** For an answer that is in several fields. Nothing, for what is no answer. */
  asText?: (answer: Answer) => string | undefined;
  /** What the card shows besides the prompt, the hints, the starter and the checks' labels. */
  alsoShown?: (exercise: Exercise) => string[];
};

/** How exercises of one kind are written. */
export type Format<Exercise> = {
  spec: z.ZodType<Exercise>;
  /** What decides a grade. Its hash is the exercise's version, so a change here causes regrading. */
  gradingData: (exercise: Exercise) => unknown;
  /** It gets the file's value unchecked, so that all faults can be listed at once. */
  furtherFaults?: (value: unknown) => Promise<FieldFault[]>;
  /** What makes the key unfair although its shape is right. Only a validation asks. */
  keyFaults?: (exercise: Exercise) => FieldFault[] | Promise<FieldFault[]>;
  /** They must pass like the solution. Only a validation asks. */
  impliedAnswers?: (exercise: Exercise) => Promise<ImpliedAnswer[]>;
  /** An instructor can neither write one nor start from a copy of one. */
  isBuiltInOnly?: boolean;
  written?: WrittenAnswer<Exercise>;
};
