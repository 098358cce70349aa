/** Makes an author's text ready to be reviewed. */
import type { Finding } from "../checker/finding";
import { prettyJson } from "../checker/json-layout";
import { lint, subjectOf } from "../checker/lint";
import { read } from "../checker/read/read";
import { toolsIn, type Tool } from "../checker/tool";
import { code } from "../checker/wording";
import { outlineOf, type Outline } from "./outline";

const MAX_TOOLS = 40;
const MAX_FIELDS = 600;
const MAX_FINDINGS = 30;
/** A description in `$defs` is repeated for each parameter that refers to it. */
const MAX_OUTLINE_LENGTH = 1024 * 1024;

export type AutomaticFinding = Pick<Finding, "rule" | "severity" | "message"> & { tool: string };

export type Analysis = { outline: Outline; findings: AutomaticFinding[] };

function faultIn(tools: Tool[]): string | undefined {
  const names = tools.map(({ name }) => name);
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (tools.length === 0 || names.some((name) => !name.trim()))
    return "Every tool needs a name before it can be reviewed.";
  if (twice)
    return `Two tools are named ${code(twice)}, so a reviewer could not say which is meant.`;
  return tools.length > MAX_TOOLS
    ? `This is over the limit of ${MAX_TOOLS} tools for one review.`
    : undefined;
}

export async function analyse(text: string): Promise<Analysis | { fault: string }> {
  const reading = await read(text);
  if (!reading.ok) {
    const { line, column, message, to } = reading.fault;
    return { fault: to > 0 ? `Line ${line}, column ${column}: ${message}` : message };
  }
  const tools = toolsIn(reading.document.value);
  const fault = faultIn(tools);
  if (fault) return { fault };
  const definitions = tools.map(({ definition }) => definition);
  const shown = definitions.length === 1 ? (definitions[0] ?? null) : definitions;
  const outline = outlineOf(prettyJson(shown), tools);
  if (outline.fields.length > MAX_FIELDS)
    return { fault: `This is over the limit of ${MAX_FIELDS} fields for one review.` };

  const findings = tools.flatMap((tool) =>
    lint(reading.document, subjectOf(tool)).map(({ rule, severity, message }) => ({
      rule,
      severity,
      message,
      tool: tool.name,
    })),
  );
  if (JSON.stringify(outline).length > MAX_OUTLINE_LENGTH)
    return { fault: "Written out in full, this is over the limit of 1 MB for one review." };
  return { outline, findings: findings.slice(0, MAX_FINDINGS) };
}
