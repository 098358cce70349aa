import { judgeDescription } from "../definition/description";
import { allowingForLanguage } from "../definition/other-language";
import { withReading } from "../definition/with-reading";
import { graded, worstOf, type Check, type Result, type Verdict } from "../result";
import { CHECKERS, type Answer } from "./checks";
import { entriesOf, modelsOf } from "./entries";
import { judgeAllParameters } from "./parameters";
import type { WorkshopExercise } from "./spec";
import type { CheckName, Line } from "./steps";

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

function judgeLine({ id, role, checks = [id as CheckName] }: Line, answer: Answer): Check {
  let verdict = role
    ? (answer.parameters.roles[role] as Verdict)
    : together(checks.flatMap((check) => CHECKERS[check](answer)));
  for (const { inspection, model } of answer.entries)
    verdict = allowingForLanguage(inspection, verdict, model.tool.description);
  return { id, ...verdict };
}

export async function gradeWorkshop(workshop: WorkshopExercise, text: string): Promise<Result> {
  const models = await modelsOf(workshop);
  return withReading(text, (document) => {
    const entries = entriesOf(document, models, workshop).map((entry) => ({
      ...entry,
      ...judgeDescription(entry.inspection, entry.brief),
    }));
    const answer = { entries, parameters: judgeAllParameters(entries), workshop };
    const checks = workshop.steps
      .flatMap(({ lines }) => lines)
      .map((line) => judgeLine(line, answer));
    const findings = entries.flatMap(({ inspection }) => inspection.findings);
    return { ...graded(checks), findings, advice: answer.parameters.advice };
  });
}
