import type { JsonObject } from "../../../checker/json";
import type { Verdict } from "../../result";
import { missingParameter, type Inspection } from "../inspect";
import type { Comparison } from "../requirement-spec";
import { compareCalls, type Side } from "./compare-calls";
import {
  judgeDefault,
  judgeLimits,
  judgeNullable,
  judgeOffers,
  judgeTypes,
} from "./compare-claims";

function sideOf(definition: Inspection, path: string): Side | undefined {
  const parameter = definition.parameters.find((each) => each.path === path);
  return parameter && { definition, parameter };
}

/** Holds one of the learner's parameters against the solution's. */
export function judgeComparison(
  comparison: Comparison,
  definitions: { answer: Inspection; solution: Inspection },
  goodCalls: JsonObject[],
): Verdict[] {
  const answer = sideOf(definitions.answer, comparison.parameter);
  const solution = sideOf(definitions.solution, comparison.parameter);
  if (!solution) throw new Error(`The solution has no parameter ${comparison.parameter}.`);
  if (!answer) return [missingParameter(comparison.parameter, definitions.answer)];

  const byCalls = compareCalls(comparison, answer, solution, goodCalls);
  if (byCalls.length > 0) return byCalls;
  return [judgeOffers, judgeTypes, judgeNullable, judgeDefault, judgeLimits].flatMap((judge) =>
    judge(comparison, answer, solution),
  );
}
