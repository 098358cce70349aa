import { isTooLarge, TOO_LARGE } from "../../checker/read/limits";
import type { Unreadable } from "../../checker/read/read";
import { locatorFor } from "../../checker/read/source";
import { code, count, listOf } from "../../checker/wording";
import { fail, graded, pass, unreadable, type Check, type Result } from "../result";
import { faultInCase } from "./judge-case";
import { syntaxErrorIn, type Thrown } from "./sandbox";
import type { Case, ExecutorExercise } from "./spec";
import { entryOf, runCase, type CaseRun } from "./run-case";

function located(source: string, { text, line = 1, column = 1 }: Thrown): Unreadable {
  const linesBefore = source.split("\n").slice(0, line - 1);
  const from = linesBefore.reduce((sum, each) => sum + each.length + 1, column - 1);
  const advice = /^\s*(?:import|export|def)\b|\w\s*:\s*(?:any|string|[A-Z]\w+)\b/m.test(source)
    ? "This runs as plain JavaScript, so leave out types, `import` and `export`."
    : "Check the brackets, quotes and commas here and just before.";
  return { ...locatorFor(source)({ from, to: from + 1 }), message: `${text}. ${advice}` };
}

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
  const error = await syntaxErrorIn(answer);
  if (error) return { outcome: "unreadable", fault: located(answer, error) };

  const checks: Check[] = [];
  for (const testCase of exercise.cases) checks.push(await checkOf(exercise, testCase, answer));
  return graded(checks);
}
