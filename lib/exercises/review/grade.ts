import { read } from "../../checker/read/read";
import { parametersOf } from "../../checker/schema/parameters";
import { toolsIn, type Tool } from "../../checker/tool";
import { code } from "../../checker/wording";
import type { AnswerTo } from "../answers";
import { fail, graded, pass, type Graded, type Verdict } from "../result";
import { judgeCompleteness } from "./completeness";
import type { ReviewExercise } from "./spec";
import { faultInSuggestion } from "../../review/suggestion";

/** A partner's definition has no key, so any of its parameters may be picked. */
export type Reviewed = Pick<ReviewExercise, "definition"> &
  Partial<Pick<ReviewExercise, "parameters" | "solution">>;

function judgePick({ parameters }: Reviewed, name: string, exists: boolean): Verdict {
  if (!exists) return fail("Pick the parameter that a model is most likely to get wrong.");
  const known = parameters?.find((each) => each.name === name);
  if (!known) return pass(`You picked ${code(name)}.`);
  return known.weak ? pass(known.why) : fail(`${code(name)} is not the weakest. ${known.why}`);
}

function judgeSuggestion(
  { parameters = [], solution }: Reviewed,
  tool: Tool,
  { parameter: path, wording, request, consequence }: AnswerTo<"review">,
): Verdict | undefined {
  const fault = faultInSuggestion(tool, {
    path,
    wording,
    words: Object.fromEntries(parameters.map(({ name, words }) => [name, words])),
    context: [request, consequence, solution?.wording ?? ""],
  });
  if (!fault) return undefined;
  const verdict = { ...fail(fault.message), quote: wording, disputable: true };
  if (fault.isSure) return verdict;
  return {
    ...verdict,
    status: "unsure",
    ...(solution?.parameter === path && { model: solution.wording }),
  };
}

export async function gradeReview(reviewed: Reviewed, answer: AnswerTo<"review">): Promise<Graded> {
  const reading = await read(reviewed.definition);
  const [tool] = reading.ok ? toolsIn(reading.document.value) : [];
  const picked = tool && parametersOf(tool).find(({ path }) => path === answer.parameter);
  const { request, consequence, wording } = judgeCompleteness(
    answer,
    picked?.description ?? "",
    reviewed.definition,
  );
  const fault =
    tool && wording.status === "pass" ? judgeSuggestion(reviewed, tool, answer) : undefined;
  const parameter = {
    id: "parameter",
    ...judgePick(reviewed, answer.parameter, picked !== undefined),
  };
  return graded([request, consequence, parameter, { ...wording, ...fault }]);
}
