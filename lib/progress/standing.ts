import { disputesOn } from "./disputes";
import type { CheckSummary, RecordOf } from "./records";

type Attempt = RecordOf<"attempt">;
type Dispute = RecordOf<"dispute">;

/**
 * Of a line or an attempt, worst first. An unsure line is `unconfirmed` until the learner confirms
 * it, or `provisional` where it counts without that.
 */
const STATES = ["missed", "unconfirmed", "provisional", "self-assessed", "passed"] as const;

export type State = (typeof STATES)[number];

export type Standing = {
  state: State | "untried";
  bestScore: number;
  tries: number;
  /** Every pass came after the solution was opened. */
  neededSolution: boolean;
};

/** Who settles a line: alone, the learner by these disputes, and in a class only the instructor. */
export type Say = Dispute[] | "instructor";

/** Earlier graders asked for no confirmation, and what was finished under them stays finished. */
const FIRST_GRADER_TO_ASK = 2;

export const isDone = ({ state }: Pick<Standing, "state">): boolean =>
  state === "passed" || state === "self-assessed" || state === "provisional";

export const worstState = (states: State[]): State =>
  STATES.find((state) => states.includes(state)) ?? "passed";

export function lineStateOf(attempt: Attempt, line: CheckSummary, say: Say): State {
  if (line.status === "pass") return "passed";
  if (say === "instructor") return line.status === "fail" ? "missed" : "provisional";
  const isClaimed = disputesOn(attempt, line, say).some(({ stands }) => stands);
  if (line.status === "fail") return isClaimed && line.disputable ? "self-assessed" : "missed";
  if (isClaimed) return "self-assessed";
  return attempt.grading.graderVersion < FIRST_GRADER_TO_ASK ? "provisional" : "unconfirmed";
}

export function stateOf(attempt: Attempt, say: Say): State {
  return worstState(attempt.grading.checks.map((line) => lineStateOf(attempt, line, say)));
}

/** The best attempt counts, whichever version of the exercise it answered. */
export function standingOf(exercise: string, allAttempts: Attempt[], say: Say): Standing {
  const attempts = allAttempts.filter((attempt) => attempt.exercise === exercise);
  const states = attempts.map((attempt) => stateOf(attempt, say));
  const passes = attempts.filter((attempt) => isDone({ state: stateOf(attempt, say) }));
  return {
    state: STATES.findLast((state) => states.includes(state)) ?? "untried",
    bestScore: Math.max(0, ...attempts.map(({ grading }) => grading.score)),
    tries: attempts.length,
    neededSolution: passes.length > 0 && passes.every((attempt) => attempt.sawSolution),
  };
}
