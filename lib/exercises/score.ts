import type { Kind } from "./answers";
import { graded, holds, type Check, type Graded, type Status } from "./result";

/** Every starter is valid, so validity, the first check, earns nothing and only its loss costs. */
export function schemaScore(checks: Check[]): number {
  const counted = checks.filter((check, index) => index > 0 || !holds(check));
  return counted.filter(holds).length / counted.length;
}

/** Scores a result again after a person has ruled on lines that rest on a reading of English. */
export function withStatuses(kind: Kind | undefined, result: Graded, statuses: Status[]): Graded {
  if (result.checks.every(({ status }, index) => status === statuses[index])) return result;
  const checks = result.checks.map((check, index) => {
    const status = statuses[index] ?? check.status;
    return status === check.status ? check : { ...check, status, isRuled: true };
  });
  return { ...result, ...graded(checks, kind === "schema" ? schemaScore(checks) : undefined) };
}
