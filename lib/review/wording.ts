import { childPointer, isObject, valueAt, type Json } from "../checker/json";
import { prettyJson } from "../checker/json-layout";
import { read } from "../checker/read/read";
import { parametersOf } from "../checker/schema/parameters";
import { toolsIn } from "../checker/tool";
import { code } from "../checker/wording";
import { toolNamed } from "./calls";

export type Rewording = { tool: string; path: string; wording: string };

async function readsAs(text: string, value: Json): Promise<boolean> {
  const reading = await read(text);
  return reading.ok && JSON.stringify(reading.document.value) === JSON.stringify(value);
}

/** Changes only the description where that can be done, and otherwise gives the whole as plain JSON. */
export async function applyWording(
  text: string,
  { tool: name, path, wording }: Rewording,
): Promise<{ text: string } | { fault: string }> {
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

  // A JSON string is also one in Python, JavaScript and YAML.
  const { from, to } = locate(childPointer(parameter.pointer, "description"));
  const spliced = text.slice(0, from) + JSON.stringify(wording) + text.slice(to);
  return { text: (await readsAs(spliced, changed)) ? spliced : prettyJson(changed) };
}
