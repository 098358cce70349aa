import { read } from "../../checker/read/read";
import { code } from "../../checker/wording";
import { judgeDescription, type Part } from "../definition/description";
import { allowingForLanguage } from "../definition/other-language";
import { withReading } from "../definition/with-reading";
import { graded, worstOf, type Result, type Verdict } from "../result";
import { judgeBoundaries } from "./boundaries";
import { entriesOf, type Entry } from "./entries";
import { judgeLength, judgeSize } from "./length";
import { judgeName } from "./name";
import { judgeAllParameters, type ParameterVerdicts } from "./parameters";
import { judgeJobs, judgeNamePattern } from "./set";
import type { WorkshopExercise } from "./spec";
import type { CheckName } from "./steps";

/** One verdict from several. A pass keeps the evidence of each. */
function together(verdicts: Verdict[]): Verdict {
  const [only] = verdicts;
  if (only && verdicts.length === 1) return only;
  const verdict = worstOf(verdicts, verdicts.map(({ message }) => message).join("\n"));
  const quotes = verdicts.flatMap(({ quote }) => quote ?? []);
  return verdict.status === "pass" && quotes.length > 0
    ? { ...verdict, quote: quotes.join("\n") }
    : verdict;
}

/** Every check that a line may ask for. Each is worked out only if one does. */
function checksOf(
  unread: Entry[],
  { checks }: ParameterVerdicts,
  workshop: WorkshopExercise,
): Record<CheckName, () => Verdict[]> {
  const entries = unread.map((entry) => ({
    ...entry,
    ...judgeDescription(entry.inspection, entry.brief),
  }));
  const tools = entries.map(({ inspection }) => inspection.tool);
  const isSet = entries.length > 1;
  const eachTool = (judge: (entry: (typeof entries)[number]) => Verdict[]) => (): Verdict[] =>
    entries.flatMap((entry, place) => {
      const label = entry.inspection.tool.name
        ? code(entry.inspection.tool.name)
        : `Tool ${place + 1}`;
      return judge(entry).map((verdict) =>
        isSet ? { ...verdict, message: `${label}: ${verdict.message}` } : verdict,
      );
    });
  const part = (name: Part): (() => Verdict[]) => eachTool((entry) => [entry[name]]);
  return {
    name: () => [
      ...entries.map((entry) => judgeName(entry, entry.reading, isSet)),
      ...(isSet ? judgeNamePattern(entries) : []),
    ],
    length: eachTool(({ inspection }) => [judgeLength(inspection.tool)]),
    what: part("what"),
    returns: part("returns"),
    when: part("when"),
    "when-not": part("when-not"),
    parameters: () => [checks.parameters],
    types: () => [checks.types],
    "parameter-descriptions": () => [checks["parameter-descriptions"]],
    required: () => [checks.required],
    enum: () => [checks.enum],
    consistent: () => [checks.consistent, ...eachTool(({ strays }) => strays)()],
    jobs: () => [judgeJobs(entries)],
    boundaries: () => [judgeBoundaries(entries)],
    size: () => [judgeSize(tools, workshop.mostTokens)],
  };
}

export async function gradeWorkshop(workshop: WorkshopExercise, answer: string): Promise<Result> {
  const solution = await read(workshop.solution);
  if (!solution.ok) throw new Error(`The solution of ${workshop.id} cannot be read.`);
  return withReading(answer, (document) => {
    const entries = entriesOf(document, solution.document, workshop);
    const parameters = judgeAllParameters(entries);
    const checks = checksOf(entries, parameters, workshop);
    const lines = workshop.steps
      .flatMap((step) => step.lines)
      .map(({ id, role, checks: names = [id as CheckName] }) => {
        const verdicts = role
          ? [parameters.roles[role] as Verdict]
          : names.flatMap((name) => checks[name]());
        const verdict = entries.reduce(
          (so, { inspection, model }) =>
            allowingForLanguage(inspection, so, model.tool.description),
          together(verdicts),
        );
        return { id, ...verdict };
      });
    return {
      ...graded(lines),
      findings: entries.flatMap(({ inspection }) => inspection.findings),
      advice: parameters.advice,
    };
  });
}
