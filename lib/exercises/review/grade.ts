import { read } from "../../checker/read/read";
import { parametersOf } from "../../checker/schema/parameters";
import { toolsIn } from "../../checker/tool";
import { code } from "../../checker/wording";
import type { AnswerTo } from "../answers";
import { fail, graded, pass, type Graded, type Verdict } from "../result";
import { judgeCompleteness } from "./completeness";
import type { ReviewExercise } from "./spec";

/** A partner's definition has no key, so any of its parameters may be picked. */
export type Reviewed = Pick<ReviewExercise, "definition"> &
  Partial<Pick<ReviewExercise, "parameters">>;

function judgePick({ parameters }: Reviewed, name: string, exists: boolean): Verdict {
  if (!exists) return fail("Pick the parameter that a model is most likely to get wrong.");
  const known = parameters?.find((each) => each.name === name);
  if (!known) return pass(`You picked ${code(name)}.`);
  return known.weak ? pass(known.why) : fail(`${code(name)} is not the weakest. ${known.why}`);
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
  const parameter = {
    id: "parameter",
    ...judgePick(reviewed, answer.parameter, picked !== undefined),
  };
  return graded([request, consequence, parameter, wording]);
}
