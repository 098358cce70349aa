import { isObject, jsonIn, type Json } from "../json";

export type WrittenCall = {
  /** Undefined when only the arguments were written. */
  name: Json | undefined;
  arguments: Json;
  pointers: { name: string; arguments: string };
};

/** The keys that lead to a call in a provider's reply, a message or an MCP request. */
const WRAPPERS = `function functionCall function_call toolUse tool_calls toolCalls params
  choices candidates output message content parts`.split(/\s+/);
const ARGUMENT_KEYS = ["arguments", "input", "args", "parameters"];

/** OpenAI sends arguments as a string of JSON. */
function parsedIfText(value: Json): Json {
  const parsed = typeof value === "string" ? jsonIn(value) : undefined;
  return parsed === undefined ? value : parsed;
}

/** Every call in a value, in the form that the course or any provider uses. */
export function callsIn(value: Json | undefined, pointer = ""): WrittenCall[] {
  if (Array.isArray(value))
    return value.flatMap((item, index) => callsIn(item, `${pointer}/${index}`));
  if (!isObject(value)) return [];
  const key = ARGUMENT_KEYS.find((each) => Object.hasOwn(value, each));
  if (!key) return WRAPPERS.flatMap((each) => callsIn(value[each], `${pointer}/${each}`));
  const pointers = { name: `${pointer}/name`, arguments: `${pointer}/${key}` };
  return [{ name: value.name ?? "", arguments: parsedIfText(value[key] ?? null), pointers }];
}

export function bareArguments(value: Json): WrittenCall {
  return { name: undefined, arguments: value, pointers: { name: "", arguments: "" } };
}

/** The one call that a value holds. Anything else is taken for bare arguments. */
export function writtenCall(value: Json): WrittenCall {
  const [call, ...others] = callsIn(value);
  return call && others.length === 0 ? call : bareArguments(value);
}
