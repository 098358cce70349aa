import type { Kind } from "./spec";
import { KINDS } from "./kinds";
import { graded, type Check, type Graded } from "./result";

/** Scores a result again after a person has ruled on lines that rest on a reading of English. */
export function withChecks(kind: Kind | undefined, result: Graded, checks: Check[]): Graded {
  if (checks.every((check, index) => check === result.checks[index])) return result;
  return { ...result, ...graded(checks, kind && KINDS[kind].score?.(checks)) };
}
