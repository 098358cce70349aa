import type { ShownCall, Verdict } from "../../result";
import { absurdCalls } from "../calendar/absurd-calls";
import { judgeConsistency } from "../calendar/consistency";
import {
  judgeEnums,
  judgeParameterDescriptions,
  judgeParameters,
  judgeTypes,
} from "../calendar/parameters";
import { judgeRequired } from "../calendar/required";
import type { Entry } from "../entries";
import { worstOf, pass } from "../../result";

export type ParameterVerdicts = {
  /** One verdict for each check, over all the tools. `consistent` includes the mismatch rules. */
  checks: Record<
    "parameters" | "types" | "parameter-descriptions" | "required" | "enum" | "consistent",
    Verdict
  >;
  /** For a line that names a `role`: everything about that role, in each tool that has it. */
  roles: Record<string, Verdict>;
  advice: ShownCall[];
};

export function judgeAllParameters(entries: Entry[]): ParameterVerdicts {
  const over = (judge: typeof judgeTypes): Verdict =>
    worstOf(
      entries.map(({ inspection }) => judge(inspection)),
      "It holds.",
    );
  return {
    checks: {
      parameters: over(judgeParameters),
      types: over(judgeTypes),
      "parameter-descriptions": over(judgeParameterDescriptions),
      required: over(judgeRequired),
      enum: over(judgeEnums),
      consistent: over(judgeConsistency),
    },
    roles: Object.fromEntries(
      entries.flatMap(({ roles }) => roles.map(({ role }) => [role, pass("It holds.")])),
    ),
    advice: entries.flatMap(({ inspection }) => absurdCalls(inspection)),
  };
}
