import { UnusableSchema } from "../../checker/calls/validate";
import { isWithin } from "../../checker/json";
import { keywordOf, type Parameter } from "../../checker/schema/parameters";
import { fail, holds, worstOf, type Verdict } from "../result";
import { judgeComparison } from "./compare/judge-comparison";
import { judgeDescription } from "./description";
import { missingParameter, verdictsFrom, type Inspection } from "./inspect";
import { judgeKept } from "./judge-kept";
import { judgeName, judgeOtherTools } from "./judge-names";
import { judgeWording } from "./judge-wording";
import type { Demand, WrittenBrief } from "./requirement-spec";
import { tryCalls } from "./try-calls";

export type Demands = { all: Demand[]; solution: Inspection; brief?: WrittenBrief };

function judgeRules({ rules }: Demand, { findings }: Inspection, parameter?: Parameter): Verdict[] {
  const isInScope = ({ pointer }: { pointer: string }): boolean =>
    !parameter ||
    [parameter, ...parameter.variants].some((each) => isWithin(pointer, each.pointer));
  return verdictsFrom(findings.filter(isInScope), rules);
}

function judgeCovers(
  { covers }: Demand,
  answer: Inspection,
  { brief, solution }: Demands,
): Verdict[] {
  if (!brief || covers.length === 0) return [];
  const { neighbours, ...job } = brief;
  const verdicts = judgeDescription(answer, {
    job,
    neighbours,
    background: [],
    model: solution.tool,
  });
  return [...covers.map((part) => verdicts[part]), ...verdicts.strays];
}

function judgeKeyword({ keyword }: Demand, parameter?: Parameter): Verdict[] {
  if (!keyword || !parameter) return [];
  const found = keywordOf(parameter, keyword.name);
  if (JSON.stringify(found?.value) === JSON.stringify(keyword.value)) return [];
  return [{ ...fail(keyword.otherwise), pointer: found?.pointer ?? parameter.pointer }];
}

/** The author's calls teach best, so further ones are made only once those are right. */
function judgeCalls(demand: Demand, answer: Inspection, { all, solution }: Demands): Verdict[] {
  const goodCalls = all.flatMap(({ accepts }) => accepts.map(({ call }) => call));
  try {
    const tried = tryCalls(demand, goodCalls, answer.validate);
    if (!tried.every(holds)) return tried;
    const compared = demand.compares.flatMap((comparison) =>
      judgeComparison(comparison, { answer, solution }, goodCalls),
    );
    return [...tried, ...compared];
  } catch (error) {
    if (error instanceof UnusableSchema) return [fail(error.message)];
    throw error;
  }
}

function praiseFor(passed: Verdict[]): string {
  const said = new Set(passed.map(({ message }) => message));
  return [...said].join("\n") || "The checker finds nothing against it.";
}

export function judgeDemand(
  demand: Demand,
  inspection: Inspection,
  demands: Demands,
  byProviders: Verdict[] = [],
): Verdict {
  const parameter = inspection.parameters.find(({ path }) => path === demand.parameter);
  if (demand.parameter && !parameter) return missingParameter(demand.parameter);
  const stated = [
    ...byProviders,
    ...judgeName(demand, inspection),
    ...judgeCovers(demand, inspection, demands),
    ...judgeWording(demand, inspection.tool, parameter),
  ];
  const calls = judgeCalls(demand, inspection, demands);
  return worstOf(
    [
      ...stated,
      ...judgeRules(demand, inspection, parameter),
      ...judgeKeyword(demand, parameter),
      ...judgeOtherTools(demand, inspection),
      ...judgeKept(demand, inspection, demands.solution),
      ...calls,
    ],
    praiseFor([...stated, ...calls]),
  );
}
