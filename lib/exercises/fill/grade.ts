import { read } from "../../checker/read/read";
import { quote } from "../../checker/wording";
import type { AnswerTo } from "../answers";
import { entryOf } from "../entry-of";
import { inspect, VALIDITY_RULES, verdictsFrom } from "../definition/inspect";
import { judgeDemand } from "../definition/judge-demand";
import { hasWords } from "../definition/judge-wording";
import { solutionOf } from "../definition/solution-of";
import { fail, graded, holds, worstOf, type Check, type Graded, type Verdict } from "../result";
import type { FillExercise } from "./spec";
import { assemble } from "./template";

type Blank = FillExercise["blanks"][number];

function filledIn({ template }: FillExercise, entries: Record<string, string>): string {
  return assemble(template, (blank) => entryOf(entries, blank) ?? "");
}

async function judgeBlank(
  exercise: FillExercise,
  blank: Blank,
  entries: Record<string, string>,
): Promise<Check> {
  const { id, why } = blank;
  const entry = entryOf(entries, id)?.trim();
  if (!entry) return { id, ...fail("This blank is empty.") };
  const isForProse = /^\w+\W+\w/.test(blank.solution);
  if (isForProse && !hasWords(entry))
    return { id, ...fail(`${quote(entry)} tells a model nothing. Write it in words.`) };
  const reading = await read(filledIn(exercise, entries));
  if (!reading.ok) {
    const lacksBrackets = blank.solution.startsWith("[") && !entry.includes("[");
    return {
      id,
      ...fail(
        lacksBrackets
          ? 'This blank takes a list, written like `["a", "b"]`.'
          : reading.fault.message,
      ),
    };
  }

  const inspection = inspect(reading.document);
  const faults = verdictsFrom(inspection.findings, [
    "required-unknown",
    "keyword-unknown",
    ...VALIDITY_RULES,
  ]);
  const solution = await solutionOf(filledIn(exercise, exercise.solution));
  const verdict: Verdict =
    faults.length > 0
      ? worstOf(faults, why)
      : judgeDemand(blank, inspection, { all: exercise.blanks, topic: exercise.topic, solution });
  return { id, ...verdict, ...(verdict.status === "pass" && { message: why }) };
}

export async function gradeFill(exercise: FillExercise, answer: AnswerTo<"fill">): Promise<Graded> {
  const { blanks, solution } = exercise;
  const together = await Promise.all(blanks.map((blank) => judgeBlank(exercise, blank, answer)));
  if (together.every(holds)) return graded(together);

  // One broken blank can spoil the whole definition, so each is tried among right neighbours.
  const alone = await Promise.all(
    blanks.map((blank) =>
      judgeBlank(exercise, blank, { ...solution, [blank.id]: entryOf(answer, blank.id) ?? "" }),
    ),
  );
  return graded(alone.every(holds) ? together : alone);
}
