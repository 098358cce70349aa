/** What a list of tools can hold besides functions with a schema. */
import { camelCase, maxBy } from "es-toolkit";
import { childPointer, isObject, type Json, type JsonObject } from "./json";
import type { FormId } from "./targets/target";
import type { Namespace } from "./tool";

export type OtherEntry = {
  /** A `custom` tool is the author's own, and takes free text. A `value` is no tool at all. */
  kind: "built-in" | "custom" | "cache-point" | "value";
  /** The name that it is called by, or else its type. */
  name: string;
  /** As an item of a list of tools. */
  value: Json;
  pointer: string;
  namespace?: Namespace;
  /** Empty if no provider is known to take it. */
  takenBy: FormId[];
};

const TYPES: [FormId, RegExp][] = [
  [
    "openai-responses",
    /^(?:web_search(?:_preview)?(?:_\d{4}_\d\d_\d\d)?|file_search|computer(?:_use_preview)?|mcp|code_interpreter|image_generation|(?:local_)?shell|apply_patch|tool_search|programmatic_tool_calling)$/,
  ],
  ["anthropic", /^(?:\w+_20\d{6}|mcp_toolset|tool_search_tool_(?:regex|bm25))$/],
  [
    "mistral",
    /^(?:web_search(?:_premium)?|code_interpreter|image_generation|document_library|connector)$/,
  ],
  [
    "gemini-interactions",
    /^(?:google_(?:search|maps)|url_context|code_execution|computer_use|mcp_server|file_search|retrieval)$/,
  ],
];

/** Gemini and Bedrock name these by a key, not by a `type`. */
export const GEMINI_BUILT_INS =
  `googleSearch googleSearchRetrieval googleMaps urlContext codeExecution
  computerUse fileSearch mcpServers retrieval enterpriseWebSearch exaAiSearch parallelAiSearch`.split(
    /\s+/,
  );

const NOT_BUILT_IN = /^(?:function|namespace|object|array|string|number|integer|boolean)$/i;

/** `isListed` lets a type that is newer than these lists count as built in. */
function typedEntry(value: JsonObject, pointer: string, isListed: boolean): OtherEntry | undefined {
  const { type, custom } = value;
  if (typeof type !== "string" || NOT_BUILT_IN.test(type)) return undefined;
  const written = isObject(custom) ? custom.name : value.name;
  const name = typeof written === "string" ? written : type;
  if (type === "custom") {
    const form = isObject(custom) ? "openai-chat" : "openai-responses";
    return { kind: "custom", name, value, pointer, takenBy: [form] };
  }
  const takenBy = TYPES.filter(([, types]) => types.test(type)).map(([form]) => form);
  const isBuiltIn = takenBy.length > 0 || (isListed && !("description" in value));
  return isBuiltIn ? { kind: "built-in", name, value, pointer, takenBy } : undefined;
}

function keyedEntries(holder: JsonObject, pointer: string): OtherEntry[] {
  return Object.entries(holder).flatMap(([key, settings]): OtherEntry[] => {
    if (settings === null) return [];
    const isAlone = Object.keys(holder).length === 1;
    const entry = {
      name: key,
      value: { [key]: settings },
      pointer: isAlone ? pointer : childPointer(pointer, key),
    };
    if (key === "cachePoint") return [{ ...entry, kind: "cache-point", takenBy: ["bedrock"] }];
    if (key === "systemTool") return [{ ...entry, kind: "built-in", takenBy: ["bedrock"] }];
    return GEMINI_BUILT_INS.includes(camelCase(key))
      ? [{ ...entry, kind: "built-in", takenBy: ["gemini", "gemini-json-schema"] }]
      : [];
  });
}

/** The API that a list with no functions is written for: the one that takes most of it. */
export function formOfEntries(others: OtherEntry[]): FormId | undefined {
  const forms = new Set(others.flatMap(({ takenBy }) => takenBy));
  return maxBy([...forms], (form) => others.filter(({ takenBy }) => takenBy.includes(form)).length);
}

export function otherEntriesAt(value: Json, pointer: string, isListed: boolean): OtherEntry[] {
  if (!isObject(value))
    return isListed
      ? [{ kind: "value", name: JSON.stringify(value), value, pointer, takenBy: [] }]
      : [];
  const typed = typedEntry(value, pointer, isListed);
  if (typed) return [typed];
  return "name" in value || !isListed ? [] : keyedEntries(value, pointer);
}
