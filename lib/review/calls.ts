import { read } from "../checker/read/read";
import { toolsIn } from "../checker/tool";
import {
  outcomeOn,
  tryWrittenCall,
  type Call,
  type CallOutcome,
  type TriedCall,
} from "../checker/calls/try-call";
import { toolsOf } from "./outline";
import { revisedTool, type ToolSummary } from "./renaming";

/** The calls name their tools as they were in `before`, the version that `text` revises. */
export async function runCalls(
  text: string,
  calls: Call[],
  before: ToolSummary[],
): Promise<CallOutcome[]> {
  const reading = await read(text);
  if (!reading.ok)
    return calls.map(() => ({ verdict: "unknown", reason: "The definition cannot be read." }));
  const tools = toolsIn(reading.document.value);
  return calls.map((call) => outcomeOn(revisedTool(tools, call.tool, before), call));
}

export function tryCall(
  definition: string,
  tool: string,
  written: string,
): Promise<TriedCall | { fault: string }> {
  return tryWrittenCall(toolsOf(definition), tool, written);
}
