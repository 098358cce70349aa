import { UnusableSchema, validatorFor } from "./validate";
import { isObject, type Json } from "../json";
import { read } from "../read/read";
import { parametersOf } from "../schema/parameters";
import type { Tool } from "../tool";
import { code } from "../wording";
import { writtenCall } from "./written-call";

export type Call = { tool: string; arguments: Json };

export type CallOutcome = { verdict: "accepted" | "refused" | "unknown"; reason: string };

export type TriedCall = Call & CallOutcome;

/** `tool` is the one that the call was meant for, or nothing if that is gone. */
export function outcomeOn(tool: Tool | undefined, call: Call): CallOutcome {
  if (!tool) return { verdict: "unknown", reason: `No tool is named ${code(call.tool)} now.` };
  try {
    const [refusal] = validatorFor(tool.schema)(call.arguments);
    return refusal
      ? { verdict: "refused", reason: `${refusal.reason}.` }
      : { verdict: "accepted", reason: "" };
  } catch (error) {
    if (!(error instanceof UnusableSchema)) throw error;
    return { verdict: "unknown", reason: error.message };
  }
}

/**
 * For a saved call with no earlier version to compare with. A lone tool may have been renamed, and
 * is taken for the call's if it has most of the call's arguments. The reason then says so.
 */
export function outcomeOf(tools: Tool[], call: Call): CallOutcome {
  const named = tools.find(({ name }) => name === call.tool);
  const [lone] = tools;
  if (named || !lone || tools.length > 1) return outcomeOn(named, call);
  const sent = Object.keys(call.arguments ?? {});
  const known = parametersOf(lone).filter(({ path }) => sent.includes(path));
  if (sent.length > 0 && known.length * 2 <= sent.length) return outcomeOn(undefined, call);
  const { verdict, reason } = outcomeOn(lone, call);
  const guess = `It was tried on ${code(lone.name)}, since no tool is named ${code(call.tool)} now.`;
  return { verdict, reason: `${reason} ${guess}`.trim() };
}

/** `written` is the arguments, or a whole call in any provider's form. */
export async function tryWrittenCall(
  tools: Tool[],
  tool: string,
  written: string,
): Promise<TriedCall | { fault: string }> {
  const reading = await read(written);
  if (!reading.ok) return { fault: `The call cannot be read. ${reading.fault.message}` };
  const { value } = reading.document;
  const whole = writtenCall(value);
  // Bare arguments may have a parameter called `input`, so only a tool's name marks a whole call.
  const named = tools.find(({ name }) => name === whole.name);
  const call = named
    ? { tool: named.name, arguments: whole.arguments }
    : { tool: tool || (tools[0]?.name ?? ""), arguments: value };
  if (!isObject(call.arguments))
    return { fault: 'A call’s arguments are an object, such as `{"limit": 5}`.' };
  return { ...call, ...outcomeOf(tools, call) };
}
