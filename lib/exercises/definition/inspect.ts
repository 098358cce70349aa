import type { Finding } from "../../checker/finding";
import { lint, subjectOf } from "../../checker/lint";
import type { SourceDocument } from "../../checker/read/document";
import { RULES } from "../../checker/rules";
import type { Subject } from "../../checker/rules/rule";
import { toolsIn } from "../../checker/tool";
import { code } from "../../checker/wording";
import { fail, type Verdict } from "../result";
import { placeForParameter } from "./places";

/** A learner's definition with everything that the checker found in it. */
export type Inspection = Subject & {
  findings: Finding[];
  toolCount: number;
};

/** Among several tools, the one that `isWanted` is graded, or else the first. */
export function inspect(
  document: SourceDocument,
  isWanted: (name: string) => boolean = () => true,
): Inspection {
  const tools = toolsIn(document.value);
  const [blank] = toolsIn({});
  const tool = tools.find(({ name }) => isWanted(name)) ?? tools[0] ?? blank;
  if (!tool) throw new Error("An empty object always reads as a tool.");
  const subject = subjectOf(tool);
  return { ...subject, findings: lint(document, subject), toolCount: tools.length };
}

export function verdictsFrom(findings: Finding[], ruleIds: readonly string[]): Verdict[] {
  return findings
    .filter(({ rule }) => ruleIds.includes(rule))
    .map(({ rule, message, unsure, pointer }) => ({
      status: unsure ? "unsure" : "fail",
      message,
      pointer,
      disputable: RULES.some((each) => each.id === rule && each.readsProse),
    }));
}

export function missingParameter(path: string, answer: Inspection): Verdict {
  const message = `There is no parameter named ${code(path)}. The executor reads that exact name.`;
  return { ...fail(message), pointer: placeForParameter(path, answer) };
}

/** Faults that leave a schema without the meaning that its author gave it. */
export const VALIDITY_RULES = ["schema-root", "schema-invalid", "schema-misplaced"];

export const TYPE_RULES = [
  ...VALIDITY_RULES,
  "parameter-type-missing",
  "parameter-type-unfit",
  "array-items-missing",
];

export const DESCRIPTION_RULES = [
  "parameter-description-missing",
  "parameter-description-thin",
  "parameter-format-missing",
];
