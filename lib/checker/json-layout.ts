import { isObject, type Json } from "./json";

export const MAX_INLINE_LENGTH = 44;

/** JSON on one line, spaced as people write it. */
export function inlineJson(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(inlineJson).join(", ")}]`;
  if (!isObject(value)) return JSON.stringify(value);
  return `{${Object.entries(value)
    .map(([key, each]) => `${JSON.stringify(key)}: ${inlineJson(each)}`)
    .join(", ")}}`;
}

/** Indented JSON in which short lists and objects stay on one line. */
export function prettyJson(value: Json, indent = ""): string {
  const inline = inlineJson(value);
  if (
    typeof value !== "object" ||
    value === null ||
    inline.length + indent.length <= MAX_INLINE_LENGTH
  )
    return inline;
  const inner = `${indent}  `;
  const lines = Object.entries(value).map(([key, each]) => {
    const label = Array.isArray(value) ? "" : `${JSON.stringify(key)}: `;
    return inner + label + prettyJson(each, inner);
  });
  return `${inline[0]}\n${lines.join(",\n")}\n${indent}${inline.at(-1)}`;
}
