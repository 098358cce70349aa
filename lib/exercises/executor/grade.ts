import { isTooLarge, TOO_LARGE } from "../../checker/read/limits";
import type { Unreadable } from "../../checker/read/read";
import { locatorFor } from "../../checker/read/source";
import { code, count, listOf } from "../../checker/wording";
import { graded, pass, unreadable, type Check, type Result } from "../result";
import { faultInCase } from "./judge-case";
import { syntaxErrorIn, type Thrown } from "./sandbox";
import type { ExecutorExercise } from "./spec";
import { perform, type Performance } from "./stage";

export { loadEngine } from "./sandbox";

function located(source: string, { text, line = 1, column = 1 }: Thrown): Unreadable {
  const linesBefore = source.split("\n").slice(0, line - 1);
  const from = linesBefore.reduce((sum, each) => sum + each.length + 1, column - 1);
  const advice = /^\s*(?:import|export|def)\b|\w\s*:\s*(?:any|string|[A-Z]\w+)\b/m.test(source)
    ? "This runs as plain JavaScript, so leave out types, `import` and `export`."
    : "Check the brackets, quotes and commas here and just before.";
  return { ...locatorFor(source)({ from, to: from + 1 }), message: `${text}. ${advice}` };
}

function praiseFor({ runs, turns }: Performance): string {
  const names = [...new Set(runs.map(({ name }) => code(name)))];
  const ran = names.length > 0 ? `It ran ${listOf(names)}` : "It ran nothing";
  return turns > 0
    ? `${ran}, and stopped after ${count(turns, "request")} to the model.`
    : `${ran}, and left no call without a result.`;
}

export async function gradeExecutor(exercise: ExecutorExercise, answer: string): Promise<Result> {
  if (isTooLarge(answer)) return unreadable(TOO_LARGE);
  const error = await syntaxErrorIn(answer);
  if (error) return { outcome: "unreadable", fault: located(answer, error) };

  const checks: Check[] = [];
  for (const testCase of exercise.cases) {
    const performance = await perform(exercise, testCase, answer);
    const verdict = faultInCase(testCase, performance) ?? pass(praiseFor(performance));
    checks.push({ id: testCase.id, ...verdict, trace: performance.trace });
  }
  return graded(checks);
}
