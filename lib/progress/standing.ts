import type { RecordOf } from "./records";

type Attempt = RecordOf<"attempt">;
type Dispute = RecordOf<"dispute">;

export type Standing = {
  state: "untried" | "missed" | "self-assessed" | "passed";
  bestScore: number;
  tries: number;
  /** Every pass came after the solution was opened. */
  neededSolution: boolean;
};

/** An overruling holds for the attempt that it was made on, and for no other. */
export function isOverruled(
  check: Attempt["grading"]["checks"][number],
  attempt: string | undefined,
  disputes: Dispute[],
): boolean {
  if (check.status !== "fail" || !check.disputable || attempt === undefined) return false;
  return disputes.some(
    (dispute) => dispute.stands && dispute.attempt === attempt && dispute.check === check.id,
  );
}

export function stateOf({ grading, id }: Attempt, disputes: Dispute[]): Standing["state"] {
  if (grading.passed) return "passed";
  const stillFails = grading.checks.some(
    (check) => check.status === "fail" && !isOverruled(check, id, disputes),
  );
  return stillFails ? "missed" : "self-assessed";
}

/** The best attempt counts, whichever version of the exercise it answered. */
export function standingOf(
  exercise: string,
  allAttempts: Attempt[],
  disputes: Dispute[],
): Standing {
  const attempts = allAttempts.filter((attempt) => attempt.exercise === exercise);
  const states = attempts.map((attempt) => stateOf(attempt, disputes));
  const passes = attempts.filter((_, index) => states[index] !== "missed");
  return {
    state:
      (["passed", "self-assessed", "missed"] as const).find((state) => states.includes(state)) ??
      "untried",
    bestScore: Math.max(0, ...attempts.map(({ grading }) => grading.score)),
    tries: attempts.length,
    neededSolution: passes.length > 0 && passes.every((attempt) => attempt.sawSolution),
  };
}

export const isDone = ({ state }: Standing): boolean =>
  state === "passed" || state === "self-assessed";
