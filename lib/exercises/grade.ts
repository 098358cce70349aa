import { isTooLarge, TOO_LARGE } from "../checker/read/limits";
import type { Answer, AnswerTo, Kind } from "./answers";
import { gradeCall } from "./call/grade";
import { gradeChoice } from "./choice/grade";
import type * as Executor from "./executor/grade";
import { gradeFill } from "./fill/grade";
import { gradeMatch } from "./match/grade";
import { gradeOrder } from "./order/grade";
import { unreadable, type Result } from "./result";
import { gradeReview } from "./review/grade";
import { gradeSchema, loadProviders } from "./schema/grade";
import type { Exercise, ExerciseOf } from "./spec";
import { gradeSpot } from "./spot/grade";
import type * as Workshop from "./workshop/grade";

type Grader<K extends Kind> = (
  exercise: ExerciseOf<K>,
  answer: AnswerTo<K>,
) => Result | Promise<Result>;

/** Few pages need the sandbox or the workshop engine, and both are large. */
const loadExecutor = (): Promise<typeof Executor> => import("./executor/grade");

const loadWorkshop = (): Promise<typeof Workshop> => import("./workshop/grade");

/** Fetches the parts of a grader that load only when an exercise needs them. */
export async function loadGrader(exercise: Exercise): Promise<void> {
  if (exercise.kind === "workshop") await loadWorkshop();
  if (exercise.kind === "schema") await loadProviders(exercise);
  if (exercise.kind === "executor") await (await loadExecutor()).loadEngine();
}

const GRADERS: { [K in Kind]: Grader<K> } = {
  match: gradeMatch,
  order: gradeOrder,
  choice: gradeChoice,
  fill: gradeFill,
  call: gradeCall,
  spot: gradeSpot,
  schema: gradeSchema,
  workshop: async (exercise, answer) => (await loadWorkshop()).gradeWorkshop(exercise, answer),
  review: gradeReview,
  executor: async (exercise, answer) => (await loadExecutor()).gradeExecutor(exercise, answer),
};

/**
 * Deterministic, with no model and no network. The caller has checked the answer's shape with
 * `isAnswerTo`, and keeps a deadline, since a schema can make validation run for ever.
 */
export async function grade(exercise: Exercise, answer: Answer): Promise<Result> {
  if (typeof answer !== "string" && isTooLarge(JSON.stringify(answer)))
    return unreadable(TOO_LARGE);
  const grader = GRADERS[exercise.kind] as Grader<Kind>;
  return grader(exercise, answer);
}
