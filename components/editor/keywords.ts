import glossary from "@/content/glossary.json";

/** What is typed after a keyword. `choice` is a string from a known list. */
export type Takes = "text" | "choice" | "object" | "list" | "boolean" | "other";

export type Keyword = { name: string; takes: Takes; suits?: string[] };

export const TYPES = ["string", "integer", "number", "boolean", "array", "object", "null"];

export const FORMATS = "date-time date time duration email uri uuid hostname ipv4 ipv6".split(" ");

export const TOOL_FIELDS: Keyword[] = [
  { name: "name", takes: "text" },
  { name: "description", takes: "text" },
  { name: "parameters", takes: "object" },
  { name: "input_schema", takes: "object" },
  { name: "inputSchema", takes: "object" },
  { name: "strict", takes: "boolean" },
];

const NUMBERS = ["integer", "number"];

/** In the order in which they are offered. */
export const SCHEMA_KEYWORDS: Keyword[] = [
  { name: "type", takes: "choice" },
  { name: "description", takes: "text" },
  { name: "properties", takes: "object", suits: ["object"] },
  { name: "required", takes: "list", suits: ["object"] },
  { name: "additionalProperties", takes: "boolean", suits: ["object"] },
  { name: "items", takes: "object", suits: ["array"] },
  { name: "enum", takes: "list", suits: ["string", ...NUMBERS] },
  { name: "format", takes: "choice", suits: ["string"] },
  { name: "minimum", takes: "other", suits: NUMBERS },
  { name: "maximum", takes: "other", suits: NUMBERS },
  { name: "default", takes: "other" },
  { name: "pattern", takes: "text", suits: ["string"] },
  { name: "minLength", takes: "other", suits: ["string"] },
  { name: "maxLength", takes: "other", suits: ["string"] },
  { name: "minItems", takes: "other", suits: ["array"] },
  { name: "maxItems", takes: "other", suits: ["array"] },
  { name: "uniqueItems", takes: "boolean", suits: ["array"] },
  { name: "exclusiveMinimum", takes: "other", suits: NUMBERS },
  { name: "exclusiveMaximum", takes: "other", suits: NUMBERS },
  { name: "multipleOf", takes: "other", suits: NUMBERS },
  { name: "examples", takes: "list" },
  { name: "const", takes: "other" },
  { name: "anyOf", takes: "list" },
  { name: "oneOf", takes: "list" },
  { name: "allOf", takes: "list" },
  { name: "$ref", takes: "text" },
  { name: "$defs", takes: "object", suits: ["object"] },
];

export const meaningOf = (keyword: string): string | undefined =>
  glossary.find(({ keywords }) => keywords?.includes(keyword))?.meaning;
