import { isEqual } from "es-toolkit";
import { childPointer, isObject, valueAt, type Json } from "../checker/json";
import { prettyJson } from "../checker/json-layout";
import { read } from "../checker/read/read";
import type { Span } from "../checker/read/source";
import { parametersOf } from "../checker/schema/parameters";
import { toolsIn } from "../checker/tool";
import { code } from "../checker/wording";
import { toolNamed } from "./calls";

export type Rewording = { tool: string; path: string; wording: string };

async function readsAs(text: string, value: Json): Promise<boolean> {
  const reading = await read(text);
  return reading.ok && isEqual(reading.document.value, value);
}

/**
 * The ways that might put a string in its place: for a description, for a YAML block that ends in
 * a line break, and first among the fields that follow a parameter's key. A JSON string is also
 * one in Python, JavaScript and YAML.
 */
function editsOf(text: string, { from, to }: Span, string: string): string[] {
  const [before, after] = [text.slice(0, from), text.slice(to)];
  const opening = /^\s*:\s*\{?\s*/.exec(after)?.[0] ?? "";
  const indent = /\r?\n[ \t]*$/.exec(opening)?.[0] ?? " ";
  const [outside, inside] = [text.slice(0, to) + opening, after.slice(opening.length)];
  return [
    before + string + after,
    `${before}${string}\n${after}`,
    `${outside}"description": ${string},${indent}${inside}`,
    `${outside}description: ${string}${indent}${inside}`,
  ];
}

/** Changes only the description where that can be done, and otherwise gives the whole as plain JSON. */
export async function applyWording(
  text: string,
  { tool: name, path, wording }: Rewording,
): Promise<{ text: string; isReformatted: boolean } | { fault: string }> {
  const reading = await read(text);
  if (!reading.ok)
    return {
      fault: `Mend line ${reading.fault.line} of your draft first. ${reading.fault.message}`,
    };
  const { value, locate } = reading.document;
  const tool = toolNamed(toolsIn(value), name);
  const parameter = tool && parametersOf(tool).find((each) => each.path === path);
  const changed = structuredClone(value);
  const schema = parameter && valueAt(changed, parameter.pointer);
  if (!parameter || !isObject(schema))
    return { fault: `Your draft has no parameter ${code(path)} to put this wording on.` };
  schema.description = wording;

  const place = locate(childPointer(parameter.pointer, "description"));
  for (const edited of editsOf(text, place, JSON.stringify(wording)))
    if (await readsAs(edited, changed)) return { text: edited, isReformatted: false };
  return { text: prettyJson(changed), isReformatted: true };
}
