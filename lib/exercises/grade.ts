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

type Grader<K extends Kind> = {
  grade: (exercise: ExerciseOf<K>, answer: AnswerTo<K>) => Result | Promise<Result>;
  /** Fetches the parts that load only when an exercise needs them. */
  load?: (exercise: ExerciseOf<K>) => Promise<unknown>;
};

/** Few pages need the sandbox or the workshop engine, and both are large. */
const loadExecutor = (): Promise<typeof Executor> => import("./executor/grade");

const loadWorkshop = (): Promise<typeof Workshop> => import("./workshop/grade");

const GRADERS: { [K in Kind]: Grader<K> } = {
  match: { grade: gradeMatch },
  order: { grade: gradeOrder },
  choice: { grade: gradeChoice },
  fill: { grade: gradeFill },
  call: { grade: gradeCall },
  spot: { grade: gradeSpot },
  schema: { grade: gradeSchema, load: loadProviders },
  workshop: {
    grade: async (exercise, answer) => (await loadWorkshop()).gradeWorkshop(exercise, answer),
    load: loadWorkshop,
  },
  review: { grade: gradeReview },
  executor: {
    grade: async (exercise, answer) => (await loadExecutor()).gradeExecutor(exercise, answer),
    load: async () => (await loadExecutor()).loadEngine(),
  },
};

const graderOf = ({ kind }: Exercise): Grader<Kind> => GRADERS[kind] as Grader<Kind>;

export async function loadGrader(exercise: Exercise): Promise<void> {
  await graderOf(exercise).load?.(exercise);
}

/**
 * Deterministic, with no model and no network. The caller has checked the answer's shape with
 * `isAnswerTo`, and keeps a deadline, since a schema can make validation run for ever.
 */
export async function grade(exercise: Exercise, answer: Answer): Promise<Result> {
  if (typeof answer !== "string" && isTooLarge(JSON.stringify(answer)))
    return unreadable(TOO_LARGE);
  return graderOf(exercise).grade(exercise, answer);
}
