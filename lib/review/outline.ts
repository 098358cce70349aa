import type { Finding } from "../checker/finding";
import { inlineJson, prettyJson } from "../checker/json-layout";
import { lint, subjectOf } from "../checker/lint";
import { read } from "../checker/read/read";
import { keywordOf, parametersOf, type Parameter } from "../checker/schema/parameters";
import { toolsIn, type Tool } from "../checker/tool";
import { code } from "../checker/wording";

const MOST_TOOLS = 40;
const MOST_FIELDS = 600;
const MOST_FINDINGS = 30;
/** A description in `$defs` is repeated for each parameter that refers to it. */
const LONGEST_OUTLINE = 1024 * 1024;
const SHOWN_KEYWORDS = [
  "format",
  "pattern",
  "minimum",
  "maximum",
  "exclusiveMinimum",
  "exclusiveMaximum",
  "minLength",
  "maxLength",
  "minItems",
  "maxItems",
  "default",
];

/** A part of a definition that a review can be about. */
export type Field = {
  id: string;
  tool: string;
  kind: "name" | "description" | "parameter";
  /** A parameter's dotted path. */
  path: string;
  text: string;
  /** What the schema says of a parameter, such as `required` and `minimum 1`. */
  facts: string[];
};

/** What a reviewer reads. */
export type Outline = {
  /** Plain JSON of the tools alone, so that no comment or request body gives its author away. */
  definition: string;
  tools: string[];
  fields: Field[];
};

export type AutomaticFinding = Pick<Finding, "rule" | "severity" | "message"> & { tool: string };

export type Analysis = { outline: Outline; findings: AutomaticFinding[] };

function factsOf(parameter: Parameter): string[] {
  const { types, isRequired, isNullable, choices } = parameter;
  const keywords = SHOWN_KEYWORDS.flatMap((keyword) => {
    const found = keywordOf(parameter, keyword);
    return found ? [`${keyword} ${inlineJson(found.value)}`] : [];
  });
  return [
    [...types, ...(isNullable ? ["null"] : [])].join(" or ") || "any type",
    isRequired ? "required" : "optional",
    ...(choices ? [`one of ${choices.map((choice) => inlineJson(choice)).join(", ")}`] : []),
    ...keywords,
  ];
}

function fieldsOf(tool: Tool, index: number): Field[] {
  const whole = { tool: tool.name, path: "", facts: [] };
  return [
    { ...whole, id: `${index}:name`, kind: "name", text: tool.name },
    { ...whole, id: `${index}:description`, kind: "description", text: tool.description },
    ...parametersOf(tool).map((parameter): Field => ({
      id: `${index}.${parameter.path}`,
      tool: tool.name,
      kind: "parameter",
      path: parameter.path,
      text: parameter.description,
      facts: factsOf(parameter),
    })),
  ];
}

function faultIn(tools: Tool[]): string | undefined {
  const names = tools.map(({ name }) => name);
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (tools.length === 0 || names.some((name) => !name.trim()))
    return "Every tool needs a name before it can be reviewed.";
  if (twice)
    return `Two tools are named ${code(twice)}, so a reviewer could not say which is meant.`;
  return tools.length > MOST_TOOLS
    ? `This is over the limit of ${MOST_TOOLS} tools for one review.`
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
  const fields = tools.flatMap(fieldsOf);
  if (fields.length > MOST_FIELDS)
    return { fault: `This is over the limit of ${MOST_FIELDS} fields for one review.` };

  const definitions = tools.map(({ definition }) => definition);
  const findings = tools.flatMap((tool) =>
    lint(reading.document, subjectOf(tool)).map(({ rule, severity, message }) => ({
      rule,
      severity,
      message,
      tool: tool.name,
    })),
  );
  const outline = {
    definition: prettyJson(definitions.length === 1 ? (definitions[0] ?? null) : definitions),
    tools: tools.map(({ name }) => name),
    fields,
  };
  if (JSON.stringify(outline).length > LONGEST_OUTLINE)
    return { fault: "Written out in full, this is over the limit of 1 MB for one review." };
  return { outline, findings: findings.slice(0, MOST_FINDINGS) };
}
