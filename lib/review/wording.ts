import { rewritten } from "../checker/fixes/edit-text";
import { isObject, valueAt } from "../checker/json";
import { read } from "../checker/read/read";
import { parametersOf } from "../checker/schema/parameters";
import { toolsIn } from "../checker/tool";
import { code } from "../checker/wording";
import { revisedTool, type ToolSummary } from "./renaming";

export type Rewording = { tool: string; path: string; wording: string };

export type Reworded = { text: string; isReformatted: boolean; replaced: string };

/**
 * Changes only the description where that can be done, and otherwise gives the whole as plain JSON.
 * An empty wording removes it. The tool is named as it was in `before`, the version that `text` revises.
 */
export async function applyWording(
  text: string,
  { tool: name, path, wording }: Rewording,
  before: ToolSummary[],
): Promise<Reworded | { fault: string }> {
  const reading = await read(text);
  if (!reading.ok)
    return {
      fault: `Mend line ${reading.fault.line} of your draft first. ${reading.fault.message}`,
    };
  const { value } = reading.document;
  const tool = revisedTool(toolsIn(value), name, before);
  if (!tool) return { fault: `Your draft has no tool ${code(name)} to put this wording on.` };
  const parameter = parametersOf(tool).find((each) => each.path === path);
  const changed = structuredClone(value);
  const schema = parameter && valueAt(changed, parameter.pointer);
  if (!parameter || !isObject(schema))
    return { fault: `Your draft has no parameter ${code(path)} to put this wording on.` };
  if (wording) schema.description = wording;
  else delete schema.description;

  const result = await rewritten(text, reading.document, value, changed);
  return { ...result, replaced: parameter.description };
}
