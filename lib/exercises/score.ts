import type { Kind } from "./answers";
import { graded, holds, type Check, type Graded } from "./result";

/** Every starter is valid, so validity, the first check, earns nothing and only its loss costs. */
export function schemaScore(checks: Check[]): number {
  const counted = checks.filter((check, index) => index > 0 || !holds(check));
  return counted.filter(holds).length / counted.length;
}

/** Scores a result again after a person has ruled on lines that rest on a reading of English. */
export function withChecks(kind: Kind | undefined, result: Graded, checks: Check[]): Graded {
  if (checks.every((check, index) => check === result.checks[index])) return result;
  return { ...result, ...graded(checks, kind === "schema" ? schemaScore(checks) : undefined) };
}
