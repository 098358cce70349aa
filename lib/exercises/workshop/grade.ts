import { isWithin } from "../../checker/json";
import { findingsOf, lint, subjectOf } from "../../checker/lint";
import type { SourceDocument } from "../../checker/read/document";
import { read } from "../../checker/read/read";
import { SET_RULES } from "../../checker/rules/across";
import { toolsIn } from "../../checker/tool";
import { judgeDescription } from "../definition/description";
import type { Inspection } from "../definition/inspect";
import { withReading } from "../definition/with-reading";
import { graded, pass, worstOf, type Result, type Verdict } from "../result";
import type { Entry } from "./entries";
import { judgeAllParameters } from "./parameters";
import { RUBRICS } from "./rubrics";
import type { WorkshopExercise } from "./spec";

function inspectAll(document: SourceDocument, fewest: number): Inspection[] {
  const tools = toolsIn(document.value);
  const blanks = Array.from({ length: fewest - tools.length }, () => toolsIn({})).flat();
  const subjects = [...tools, ...blanks].map(subjectOf);
  const across = subjects.length > 1 ? findingsOf(document, subjects, SET_RULES) : [];
  return subjects.map((subject) => ({
    ...subject,
    toolCount: tools.length,
    findings: [
      ...lint(document, subject),
      ...across.filter(({ pointer }) => isWithin(pointer, subject.tool.pointers.definition)),
    ],
  }));
}

export async function gradeWorkshop(workshop: WorkshopExercise, answer: string): Promise<Result> {
  const { rubric, tools, neighbours, prompt, steps } = workshop;
  if (rubric) {
    const judge = await RUBRICS[rubric]();
    return withReading(answer, (document) => {
      const { lines, findings, advice } = judge(document);
      const checks = Object.entries(lines).map(([id, verdict]) => ({ id, ...verdict }));
      return { ...graded(checks), findings, advice };
    });
  }
  const solution = await read(workshop.solution);
  if (!solution.ok) throw new Error(solution.fault.message);
  const models = inspectAll(solution.document, tools.length);
  return withReading(answer, (document) => {
    const written = inspectAll(document, tools.length);
    const entries = tools.map((job, index): Entry => ({
      brief: {
        job,
        neighbours: [...tools.filter((each) => each !== job), ...neighbours],
        background: [prompt],
      },
      roles: job.parameters,
      inspection: written[index] as Inspection,
      model: models[index] as Inspection,
    }));
    const { checks, roles, advice } = judgeAllParameters(entries);
    const [first] = entries as [Entry];
    const { strays, ...parts } = judgeDescription(first.inspection, first.brief);
    const verdicts: Record<string, Verdict> = { ...parts, ...checks };
    const lines = steps
      .flatMap((step) => step.lines)
      .map(({ id, role, checks: names = [id] }) => {
        const all = role ? [roles[role]] : names.map((name) => verdicts[name]);
        const found = [...all.filter((each) => each !== undefined), ...strays];
        return {
          id,
          ...(found.length === 1 ? (found[0] ?? pass("")) : worstOf(found, "It holds.")),
        };
      });
    return { ...graded(lines), findings: written.flatMap(({ findings }) => findings), advice };
  });
}
