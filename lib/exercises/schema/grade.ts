import type { SourceDocument } from "../../checker/read/document";
import { toolsIn } from "../../checker/tool";
import { inspect, VALIDITY_RULES, verdictsFrom, type Inspection } from "../definition/inspect";
import { judgeDemand } from "../definition/judge-demand";
import { allowingForLanguage } from "../definition/other-language";
import { solutionOf } from "../definition/solution-of";
import { withReading } from "../definition/with-reading";
import { fail, graded, worstOf, type Result, type Verdict } from "../result";
import { judgeProviders } from "./judge-providers";
import { schemaScore } from "./kind";
import type { SchemaExercise } from "./spec";

function judgeValidity({ findings, toolCount }: Inspection, { value }: SourceDocument): Verdict {
  const faults = verdictsFrom(findings, ["name-invalid", "required-unknown", ...VALIDITY_RULES]);
  if (toolCount > 1)
    faults.push({
      ...fail(`This holds ${toolCount} tools. Keep only the one that is asked for.`),
      pointer: toolsIn(value)[1]?.pointers.definition,
    });
  return worstOf(faults, "It has a name, and its parameters are valid JSON Schema.");
}

export async function gradeSchema(exercise: SchemaExercise, answer: string): Promise<Result> {
  const { requirements, brief } = exercise;
  const key = { demands: requirements, brief, solution: await solutionOf(exercise.solution) };
  return withReading(answer, (document) => {
    const inspection = inspect(document);
    const validity = { id: "valid", ...judgeValidity(inspection, document) };
    const checks = requirements.map((each) => {
      const verdict = judgeDemand(each, inspection, key, judgeProviders(each, document));
      return { id: each.id, ...allowingForLanguage(inspection, verdict) };
    });
    const all = [validity, ...checks];
    return { ...graded(all, schemaScore(all)), findings: inspection.findings };
  });
}
