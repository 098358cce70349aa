import { isTooLarge, TOO_LARGE } from "../../checker/read/limits";
import { code, count, listOf } from "../../checker/wording";
import { fail, graded, pass, unreadable, type Check, type Result } from "../result";
import { faultInCase } from "./judge-case";
import type { Case, ExecutorExercise } from "./spec";
import { entryOf, runCase, type CaseRun } from "./run-case";
import { syntaxFaultIn } from "./syntax-fault";

function praiseFor({ runs, turns }: CaseRun): string {
  const names = [...new Set(runs.map(({ name }) => code(name)))];
  const ran = names.length > 0 ? `It ran ${listOf(names)}` : "It ran nothing";
  return turns > 0
    ? `${ran}, and stopped after ${count(turns, "request")} to the model.`
    : `${ran}, and left no call without a result.`;
}

async function checkOf(exercise: ExecutorExercise, testCase: Case, answer: string): Promise<Check> {
  const { id, times } = testCase;
  const first = await runCase(exercise, testCase, answer);
  const fault = faultInCase(testCase, first);
  if (fault || times === 1) return { id, ...(fault ?? pass(praiseFor(first))), trace: first.trace };

  const later = await runCase(exercise, testCase, answer, times);
  const verdict = faultInCase(testCase, later)
    ? fail(
        `${code(entryOf(testCase))} works the first time, and goes wrong when it is called again. Declare its lists and counters inside it, so that nothing is left from the time before.`,
      )
    : pass(praiseFor(later));
  return { id, ...verdict, trace: later.trace };
}

export async function gradeExecutor(exercise: ExecutorExercise, answer: string): Promise<Result> {
  if (isTooLarge(answer)) return unreadable(TOO_LARGE);
  const fault = await syntaxFaultIn(answer);
  if (fault) return { outcome: "unreadable", fault };

  const checks: Check[] = [];
  for (const testCase of exercise.cases) checks.push(await checkOf(exercise, testCase, answer));
  return graded(checks);
}
