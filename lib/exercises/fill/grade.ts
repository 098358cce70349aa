import { read } from "../../checker/read/read";
import { quote } from "../../checker/wording";
import { entryOf } from "../entry-of";
import { inspect, VALIDITY_RULES, verdictsFrom } from "../definition/inspect";
import { judgeDemand } from "../definition/judge-demand";
import { solutionOf } from "../definition/solution-of";
import { judgeParameterDescriptions } from "../definition/wording/judge-described";
import { hasWords } from "../definition/wording/passage";
import { fail, graded, holds, worstOf, type Check, type Graded, type Verdict } from "../result";
import type { FillExercise } from "./spec";
import { assemble } from "./template";

type Blank = FillExercise["blanks"][number];

const SPOILING_RULES = ["required-unknown", "keyword-unknown", ...VALIDITY_RULES];
const TAKES_A_LIST = 'This blank takes a list, written like `["a", "b"]`.';

/** Reads the definition that these entries make, and gives a judge of its blanks. */
async function judgeOf(
  exercise: FillExercise,
  entries: Record<string, string>,
): Promise<(blank: Blank) => Check> {
  const { template, blanks, brief } = exercise;
  const solution = await solutionOf(assemble(template, exercise.solution));
  const reading = await read(assemble(template, entries));
  const definition = reading.ok ? inspect(reading.document) : reading.fault;

  function judge(blank: Blank): Verdict {
    const entry = entryOf(entries, blank.id)?.trim();
    if (!entry) return fail("This blank is empty.");
    const isForProse = /^\w+\W+\w/.test(blank.solution);
    if (isForProse && !hasWords(entry))
      return fail(`${quote(entry)} tells a model nothing. Write it in words.`);
    if ("message" in definition) {
      const lacksBrackets = blank.solution.startsWith("[") && !entry.includes("[");
      return fail(lacksBrackets ? TAKES_A_LIST : definition.message);
    }
    const faults = verdictsFrom(definition.findings, SPOILING_RULES);
    if (faults.length > 0) return worstOf(faults, blank.why);
    const key = { demands: blanks, brief, solution };
    const described = definition.parameters.filter(
      ({ path }) => isForProse && path === blank.parameter,
    );
    const verdict = judgeDemand(
      blank,
      definition,
      key,
      judgeParameterDescriptions(described, definition, key),
    );
    return verdict.status === "pass" ? { ...verdict, message: blank.why } : verdict;
  }

  return (blank) => ({ id: blank.id, ...judge(blank) });
}

export async function gradeFill(
  exercise: FillExercise,
  answer: FillExercise["solution"],
): Promise<Graded> {
  const { blanks, solution } = exercise;
  const together = blanks.map(await judgeOf(exercise, answer));
  if (together.every(holds)) return graded(together);

  // One broken blank can spoil the whole definition, so each is tried among right neighbours.
  const alone = await Promise.all(
    blanks.map(async (blank) => {
      const entries = { ...solution, [blank.id]: entryOf(answer, blank.id) ?? "" };
      return (await judgeOf(exercise, entries))(blank);
    }),
  );
  return graded(alone.every(holds) ? together : alone);
}
