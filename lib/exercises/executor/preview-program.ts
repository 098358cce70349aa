import { isTooLarge } from "../../checker/read/limits";
import type { Unreadable } from "../../checker/read/read";
import { locatorFor } from "../../checker/read/source";
import { syntaxErrorIn, type Thrown } from "./sandbox";
import type { ExecutorExercise } from "./spec";

function located(source: string, { text, line = 1, column = 1 }: Thrown): Unreadable {
  const linesBefore = source.split("\n").slice(0, line - 1);
  const from = linesBefore.reduce((sum, each) => sum + each.length + 1, column - 1);
  const advice = /^\s*(?:import|export|def)\b|\w\s*:\s*(?:any|string|[A-Z]\w+)\b/m.test(source)
    ? "This runs as plain JavaScript, so leave out types, `import` and `export`."
    : "Check the brackets, quotes and commas here and just before.";
  return { ...locatorFor(source)({ from, to: from + 1 }), message: `${text}. ${advice}` };
}

/** The first syntax error in a program, found without running any of it. */
export async function previewProgram(
  _exercise: ExecutorExercise,
  source: string,
): Promise<Unreadable | undefined> {
  const error = isTooLarge(source) ? undefined : await syntaxErrorIn(source);
  return error && located(source, error);
}
