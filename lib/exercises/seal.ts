/**
 * What a browser may know of an exercise whose solution is not released. It runs on the server, which
 * keeps the secret. A browser imports only its types.
 */
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { omit, sortBy } from "es-toolkit";
import { oncePer } from "../checker/once-per";
import type { Answer } from "./answers";
import { callSealer } from "./call/seal";
import { choiceSealer } from "./choice/seal";
import { isBilingual } from "./executor/in-language";
import type { Language } from "./executor/program";
import { executorSealer } from "./executor/seal";
import { fillSealer } from "./fill/seal";
import { isAnswerTo, traitsOf } from "./kinds";
import { matchSealer } from "./match/seal";
import { orderSealer } from "./order/seal";
import type { Check, Graded } from "./result";
import { reviewSealer } from "./review/seal";
import { schemaSealer } from "./schema/seal";
import { idOf, type Disguise, type Sealer } from "./sealer";
import { sourceSealer } from "./source/seal";
import type { AuthoredByKind, AuthoredExercise, Exercise, Kind } from "./spec";
import { spotSealer } from "./spot/seal";
import { piecesOf, secretsOf } from "./withhold";
import { workshopSealer } from "./workshop/seal";

const SEALERS = {
  match: matchSealer,
  order: orderSealer,
  choice: choiceSealer,
  fill: fillSealer,
  call: callSealer,
  spot: spotSealer,
  schema: schemaSealer,
  workshop: workshopSealer,
  review: reviewSealer,
  executor: executorSealer,
  source: sourceSealer,
} satisfies { [K in Kind]: Sealer<AuthoredByKind[K], Pick<AuthoredByKind[K], "starter">> };

type SealedByKind = {
  [K in Kind]: { id: string; kind: K; title: string; prompt: string } & ReturnType<
    (typeof SEALERS)[K]["show"]
  >;
};

/** All that a kind's body needs. A whole exercise has these fields too. */
export type SealedOf<K extends Kind> = SealedByKind[K];

export type Sealed = SealedOf<Kind>;

const sealerOf = ({ kind }: Exercise): Sealer<AuthoredExercise, object> =>
  SEALERS[kind] as Sealer<AuthoredExercise, object>;

/** The version has no part in it, so a draft outlasts an edit of the exercise. */
function disguiseOf(exercise: Exercise, secret: string): Disguise {
  const digest = (...parts: string[]): string =>
    bytesToHex(
      hmac(sha256, utf8ToBytes(secret), utf8ToBytes(JSON.stringify([exercise.id, ...parts]))),
    );
  return {
    alias: (id, within = "") => `x${digest("alias", within, id).slice(0, 15)}`,
    shuffle: (items, nameOf) =>
      sortBy(
        items.map((item) => ({ item, rank: digest("rank", nameOf(item)) })),
        ["rank"],
      ).map(({ item }) => item),
  };
}

/** `secret` is one student's, cannot be guessed, and never leaves the server. */
export function seal(exercise: Exercise, secret: string): Sealed {
  const { kind, title, prompt } = exercise;
  const disguise = disguiseOf(exercise, secret);
  const shown = sealerOf(exercise).show(exercise, disguise);
  return { id: disguise.alias("", "exercise"), kind, title, prompt, ...shown } as Sealed;
}

/** A question that is not answered in code has the same hints under both languages. */
export const hintsOf = (exercise: Exercise): Record<Language, string[]> => ({
  javascript: exercise.hints,
  python: (isBilingual(exercise) ? exercise.python : exercise).hints,
});

type Direction = "seal" | "unseal";

/** The answer under its other ids, without the entries whose ids the exercise does not have. */
function translate(exercise: Exercise, secret: string, answer: Answer, to: Direction): Answer {
  const parts = sealerOf(exercise).parts?.(exercise);
  if (!parts || typeof answer === "string") return answer;
  const { alias } = disguiseOf(exercise, secret);
  const tableOf = (ids: string[], within?: string): Map<string, string> =>
    new Map(ids.map((id) => (to === "seal" ? [id, alias(id, within)] : [alias(id, within), id])));
  const partIds = tableOf(parts.map(idOf));
  if (Array.isArray(answer)) return [...new Set(answer)].flatMap((id) => partIds.get(id) ?? []);

  const entries = Object.entries(answer).flatMap(([from, entry]) => {
    const id = partIds.get(from);
    if (id === undefined) return [];
    const choices = parts.find((part) => part.id === (to === "seal" ? from : id))?.choices;
    const value = choices ? tableOf(choices.ids, choices.within).get(entry) : entry;
    return value === undefined ? [] : [[id, value] as const];
  });
  return Object.fromEntries(entries);
}

/** A stored answer as its student's browser knows it. One of another kind gives nothing. */
export function sealAnswer(exercise: Exercise, secret: string, answer: Answer): Answer | undefined {
  return isAnswerTo(exercise.kind, answer)
    ? translate(exercise, secret, answer, "seal")
    : undefined;
}

const UNKNOWN_PART =
  "This answer names something that is not in the exercise, or names it twice. The exercise may have changed. Reload the page and look at your answer again.";

/** An answer from a browser under the real ids, ready to be graded and stored, or why it is refused. */
export function unsealAnswer(
  exercise: Exercise,
  secret: string,
  sent: unknown,
): { answer: Answer } | { refusal: string } {
  if (!isAnswerTo(exercise.kind, sent))
    return { refusal: `The answer must be ${traitsOf(exercise).answerInWords ?? "text"}.` };
  const answer = translate(exercise, secret, sent, "unseal");
  const isWhole = answer === sent || Object.keys(answer).length === Object.keys(sent).length;
  return isWhole ? { answer } : { refusal: UNKNOWN_PART };
}

/** The id under which the student's browser knows a check. */
export function sealCheckId(exercise: Exercise, secret: string, id: string): string {
  const isFixed = sealerOf(exercise).fixedChecks?.includes(id);
  return isFixed ? id : disguiseOf(exercise, secret).alias(id);
}

/** No grader quotes the rest, whose ordinary words would make a harmless message look secret. */
const quotableIn = oncePer((exercise: Exercise): Set<string> =>
  piecesOf(omit(exercise, ["hints", "explanation", "alternatives", "mistakes"])),
);

/**
 * The grading of an answer as its student may read it. `answer` and `result` have the real ids. Once
 * the solution is released, only the ids change.
 */
export function sealResult(
  exercise: Exercise,
  secret: string,
  { answer, result, isReleased }: { answer: Answer; result: Graded; isReleased: boolean },
): Graded {
  const renamed = (checks: Check[]): Check[] =>
    checks.map((check) => ({ ...check, id: sealCheckId(exercise, secret, check.id) }));
  if (isReleased) return { ...result, checks: renamed(result.checks) };

  const { outcome, passed, score } = result;
  if (!isAnswerTo(exercise.kind, answer)) return { outcome, passed, score, checks: [] };
  const { feedback, hidesOrder } = sealerOf(exercise);
  // A failed check is also listed as a finding, with its whole message.
  const findings = (result.findings ?? []).filter(
    ({ rule }) => !result.checks.some(({ id }) => id === rule),
  );
  const checks = renamed(
    feedback(exercise, result.checks, {
      answer,
      isSecret: secretsOf(quotableIn(exercise), piecesOf([seal(exercise, secret), answer])),
      general: findings.map(({ message }) => message),
    }),
  );
  return { outcome, passed, score, checks: hidesOrder ? sortBy(checks, ["id"]) : checks, findings };
}
