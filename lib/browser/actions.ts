import type { Answer } from "../exercises/answers";
import type { Graded } from "../exercises/result";
import { GRADER_VERSION } from "../exercises/grader-version";
import { disputeId, disputesOn } from "../progress/disputes";
import { recordsToImport, type Origin, type ProgressFile } from "../progress/file";
import { solutionTimeOf } from "../progress/merge";
import {
  isProgress,
  isSameAnswer,
  newId,
  summaryOf,
  type CheckSummary,
  type NewRecord,
  type RecordOf,
  type StoredRecord,
} from "../progress/records";
import type { Store } from "./store";

type Attempt = RecordOf<"attempt">;

/** An instructor has ruled on it, and the same grader would only say again what they overruled. */
function isDecided(store: Store, attempt: Attempt, anew: Attempt["grading"]): boolean {
  const feedback = store.get("feedback", attempt.exercise);
  const { exerciseVersion, graderVersion } = attempt.grading;
  return (
    exerciseVersion === anew.exerciseVersion &&
    graderVersion === anew.graderVersion &&
    feedback?.attempt === attempt.id &&
    feedback.result.checks.some(({ isRuled }) => isRuled)
  );
}

export function recordAttempt(
  store: Store,
  exercise: { id: string; version: string },
  answer: Answer,
  result: Graded,
): void {
  const { passed, score, checks, findings, advice } = result;
  const grading = {
    exerciseVersion: exercise.version,
    graderVersion: GRADER_VERSION,
    passed,
    score,
    checks: checks.map(summaryOf),
  };
  const last = store.list("attempt").findLast((attempt) => attempt.exercise === exercise.id);
  // Pressing Check twice is one attempt.
  const isRepeat = last && isSameAnswer([last.answer, last.grading], [answer, grading]);
  if (last && isSameAnswer(last.answer, answer) && isDecided(store, last, grading)) return;
  const id = isRepeat ? last.id : newId();
  const sawSolution = store.get("help", exercise.id)?.sawSolution ?? false;
  const attempt: NewRecord = {
    type: "attempt",
    id,
    exercise: exercise.id,
    answer,
    sawSolution,
    grading,
  };
  store.save(...(isRepeat ? [] : [attempt]), {
    type: "feedback",
    id: exercise.id,
    attempt: id,
    result: { outcome: "graded", passed, score, checks, findings, advice },
  });
}

/** Makes, changes or takes back the learner's word on a line, wherever they have given it. */
export function recordDispute(
  store: Store,
  attempt: Attempt,
  line: CheckSummary,
  changes: { stands: boolean; reason?: string },
): void {
  const { exercise } = attempt;
  const made = disputesOn(attempt, line, store.list("dispute"));
  const { quote, model } = summaryOf(line);
  const first = {
    type: "dispute",
    id: disputeId(exercise, line.id, attempt.id),
    exercise,
    check: line.id,
    attempt: attempt.id,
    quote,
    model,
  } as const;
  store.save(...(made.length > 0 ? made : [first]).map((dispute) => ({ ...dispute, ...changes })));
}

/** Keeps an answer that is about to be replaced, unless it can be found again already. */
export function setAside(store: Store, exercise: string, answer: Answer): void {
  const kept = [...store.list("attempt"), ...store.list("set-aside")];
  if (kept.some((each) => each.exercise === exercise && isSameAnswer(each.answer, answer))) return;
  store.save({ type: "set-aside", id: newId(), exercise, answer });
}

export function replaceDraft(
  store: Store,
  exercise: { id: string; starter: Answer },
  answer: Answer,
): void {
  const current = store.get("draft", exercise.id)?.answer;
  if (current !== undefined && !isSameAnswer(current, exercise.starter))
    setAside(store, exercise.id, current);
  store.save({ type: "draft", id: exercise.id, answer });
}

export function recordHelp(
  store: Store,
  exercise: string,
  changes: { hints: number } | { sawSolution: true },
): void {
  const before = store.get("help", exercise);
  const help = { hints: 0, sawSolution: false, ...before, ...changes };
  const solutionAt = solutionTimeOf(before) ?? (help.sawSolution ? Date.now() : undefined);
  store.save({ ...help, type: "help", id: exercise, solutionAt });
}

/** `here` is the store's class. Gives the number of records that were added. */
export function importProgress(store: Store, file: ProgressFile, here?: Origin): number {
  const isHere = ({ type, id, at }: StoredRecord): boolean => store.get(type, id)?.at === at;
  return store.add(recordsToImport(file, here).filter((record) => !isHere(record))).length;
}

export async function resetProgress(store: Store): Promise<void> {
  await store.load();
  await store.remove(store.all().filter(isProgress));
}
