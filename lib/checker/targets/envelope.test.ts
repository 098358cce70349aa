import { ToolSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect, test } from "vitest";
import { check } from "../check";
import { read } from "../read/read";

const SCHEMA = {
  type: "object",
  properties: { city: { type: "string", description: "Such as Lyon." } },
  required: ["city"],
};
const HEAD = { name: "get_pollen", description: "Returns today's level for hay fever." };
const BARE = { ...HEAD, parameters: SCHEMA };
const CHAT = { type: "function", function: BARE };
const FLAT = { type: "function", ...BARE };
const CLAUDE = { ...HEAD, input_schema: SCHEMA };
const GEMINI = { functionDeclarations: [BARE] };
const SPEC = { ...HEAD, inputSchema: { json: SCHEMA } };
const MCP = { ...HEAD, inputSchema: SCHEMA };
const CACHED = { cache_control: { type: "ephemeral" } };

const request = (...tools) => ({ model: "m", tools });
const namespace = (name, ...tools) => ({ type: "namespace", name, description: "Europe", tools });

async function checked(value, as) {
  const report = check((await read(JSON.stringify(value))).document, { as });
  const at = (wanted) =>
    report.findings.filter(({ severity }) => severity === wanted).map(({ pointer }) => pointer);
  return { ...report, errors: at("error"), warnings: at("warning"), notes: at("note") };
}

test.each([
  ["bedrock", { type: "function", toolSpec: SPEC }, "/type"],
  ["bedrock", { toolSpec: { type: "function", ...SPEC } }, "/toolSpec/type"],
  ["bedrock", { type: "function", function: { toolSpec: SPEC } }, "/function/toolSpec"],
  [
    "bedrock",
    { toolSpec: { ...HEAD, inputSchema: { json: SCHEMA, required: ["city"] } } },
    "/toolSpec/inputSchema/required",
  ],
  ["bedrock", [{ toolSpec: SPEC, cachePoint: { type: "default" } }], "/0/cachePoint"],
  ["bedrock", { toolSpec: { ...SPEC, description: null } }, "/toolSpec/description"],
  ["gemini", { type: "function", ...GEMINI }, "/type"],
  ["gemini", { function: GEMINI }, "/function/functionDeclarations/0"],
  [
    "gemini",
    { functionDeclarations: [{ ...BARE, behavior: "ASYNC" }] },
    "/functionDeclarations/0/behavior",
  ],
  ["anthropic", { ...CLAUDE, annotations: {} }, "/annotations"],
  ["anthropic", { ...CLAUDE, type: "tool" }, ""],
  ["anthropic", { ...CLAUDE, input_examples: [{ city: 7 }] }, "/input_examples/0/city"],
  ["anthropic", { ...CLAUDE, cache_control: {} }, "/cache_control/type"],
  ["anthropic", { ...CLAUDE, ...CACHED, defer_loading: true }, "/cache_control"],
  ["anthropic", [..."abcde"].map((name) => ({ ...CLAUDE, ...CACHED, name })), "/4/cache_control"],
  ["anthropic", request({ ...CLAUDE, defer_loading: true }), "/tools/0/defer_loading"],
  ["anthropic", request({ type: "web_search" }, CLAUDE), "/tools/0"],
  [
    "anthropic",
    request({ type: "bash_20250124", name: "bash" }, { ...CLAUDE, name: "bash" }),
    "/tools/1/name",
  ],
  ["anthropic", request(CLAUDE, "get_rain"), "/tools/1"],
  [
    "anthropic",
    { ...request(CLAUDE), tool_choice: { type: "tool", name: "get_rain" } },
    "/tool_choice/name",
  ],
  ["anthropic", { ...request(CLAUDE), tool_choice: "auto" }, "/tool_choice"],
  [
    "anthropic",
    request({ type: "text_editor_20250728", name: "str_replace_editor" }),
    "/tools/0/name",
  ],
  ["anthropic", request({ type: "web_search" }), "/tools/0"],
  [
    "anthropic",
    {
      ...request({ ...CLAUDE, ...CACHED }),
      system: [CACHED, CACHED],
      messages: [{ content: [CACHED, CACHED] }],
    },
    "/messages/0/content/1/cache_control",
  ],
  [
    "gemini",
    { functionDeclarations: [{ ...HEAD, parameters: { ...SCHEMA, items: { type: "string" } } }] },
    "/functionDeclarations/0/parameters",
  ],
  [
    "openai-chat",
    { ...request(CHAT), tool_choice: { type: "function", name: HEAD.name } },
    "/tool_choice",
  ],
  [
    "openai-responses",
    { ...request(FLAT), tool_choice: { type: "function", function: HEAD } },
    "/tool_choice",
  ],
  ["openai-responses", request({ ...FLAT, defer_loading: true }), "/tools/0/defer_loading"],
  ["openai-responses", { ...request({ type: "tool_search" }, FLAT), input: "Hi" }, "/tools/0"],
  ["mistral", { ...CHAT, ...CACHED }, "/cache_control"],
  ["openai-chat", { ...CHAT, function: { ...BARE, strict: "true" } }, "/function/strict"],
  ["openai-chat", request(CHAT, { type: "custom", name: "run_sql" }), "/tools/1"],
  ["openai-chat", request(CHAT, { type: "custom", custom: {} }), "/tools/1/custom/name"],
  ["openai-chat", request(namespace("fr", CHAT)), "/tools/0/tools/0/function"],
  ["openai-responses", { ...FLAT, allowed_callers: ["anyone"] }, "/allowed_callers/0"],
  ["openai-responses", { ...FLAT, output_schema: { type: "dict" } }, "/output_schema/type"],
  ["openai-responses", [{ type: "namespace", name: "fr", tools: [FLAT] }], "/0/description"],
  ["mcp", { ...MCP, outputSchema: { type: "object", required: 1 } }, "/outputSchema/required"],
])("%s refuses what stands around tool %#", async (as, value, pointer) => {
  const { errors, verdicts } = await checked(value, as);
  expect([errors, verdicts[as]]).toEqual([[pointer], "rejected"]);
});

test.each([
  ["openai-chat", { ...CHAT, strict: true }, "/strict"],
  ["openai-chat", { type: "function", function: HEAD, parameters: SCHEMA }, "/parameters"],
  ["openai-chat", { model: "m", functions: [BARE] }, "/functions"],
  ["openai-responses", { ...FLAT, annotations: {} }, "/annotations"],
  ["gemini", request({ googleSearch: {} }, GEMINI), "/tools/0"],
  ["mcp", { ...MCP, strict: true, category: "health" }, "/strict"],
])("%s gets only a warning for tool %#", async (as, value, pointer) => {
  expect(await checked(value, as)).toMatchObject({ errors: [], warnings: [pointer] });
});

const BOTH_KINDS = { toolConfig: { includeServerSideToolInvocations: true } };

test.each([
  ["anthropic", request({ type: "web_search_20250305", name: "web_search" }, CLAUDE), 1, 1],
  ["anthropic", { ...CLAUDE, type: "custom", input_examples: [{ city: "Lyon" }] }, 1, 0],
  ["openai-chat", request({ type: "custom", custom: { name: "run_sql" } }, CHAT), 1, 1],
  ["openai-responses", request({ type: "tool_search", parameters: {} }, FLAT), 1, 1],
  ["openai-responses", request(namespace("fr", FLAT), namespace("de", FLAT)), 2, 0],
  ["gemini", { config: { ...BOTH_KINDS, tools: [{ url_context: {}, ...GEMINI }] } }, 1, 1],
  ["gemini-json-schema", { model: "gemini-3", tools: [{ type: "google_search" }, FLAT] }, 1, 1],
  ["anthropic", request({ type: "bash_20250124", name: "bash" }), 0, 1],
  ["gemini", request({ googleSearch: {} }), 0, 1],
  ["gemini-json-schema", request({ type: "google_search" }), 0, 1],
  [
    "openai-responses",
    { ...request({ type: "web_search" }), tool_choice: { type: "web_search" } },
    0,
    1,
  ],
  [
    "openai-chat",
    { ...request(CHAT), tool_choice: { type: "allowed_tools", allowed_tools: {} } },
    1,
    0,
  ],
  ["bedrock", { toolConfig: { tools: [{ toolSpec: SPEC }, { cachePoint: {} }] } }, 1, 0],
  ["bedrock", { toolConfig: { tools: [{ systemTool: { name: "s" } }, { toolSpec: SPEC }] } }, 1, 1],
])("%s accepts request %#, and what is passed over has a note", async (id, value, ...counts) => {
  for (const as of [id, undefined]) {
    const { errors, warnings, notes, tools, verdicts } = await checked(value, as);
    expect([errors, warnings, verdicts[id]]).toEqual([[], [], "accepted"]);
    expect([tools.length, notes.length]).toEqual(counts);
  }
});

test("`tools` and `functions` in one request are both read", async () => {
  const { tools } = await checked({ tools: [CHAT], functions: [{ ...BARE, name: "get_rain" }] });
  expect(tools.map(({ name }) => name)).toEqual(["get_pollen", "get_rain"]);
});

test("MCP's fields are refused exactly when the official client refuses them", async () => {
  const values = [null, 5, "a", true, [], {}, [{}], [{ src: "a" }], { type: "object" }];
  values.push({ readOnlyHint: null }, { title: 1 }, { taskSupport: "never" });
  for (const field of ["description", "title", "annotations", "icons", "execution", "_meta"])
    for (const value of values) {
      const tool = { ...MCP, [field]: value };
      const isRefused = (await checked(tool, "mcp")).errors.length > 0;
      expect(isRefused, JSON.stringify(tool)).toBe(!ToolSchema.safeParse(tool).success);
    }
  expect((await checked({ ...MCP, outputSchema: null })).errors).toEqual(["/outputSchema"]);
});

test("Gemini's snake case is read as JSON Schema, and a finding points at what was written", async () => {
  const sizes = { any_of: [{ type: "ARRAY", max_items: "3" }] };
  const floor = { type: "INTEGER", format: "enum", enum: ["1", "2"], description: "From street." };
  const parameters = { type: "OBJECT", properties: { sizes, floor } };
  const { tools, errors } = await checked({ function_declarations: [{ ...HEAD, parameters }] });
  expect(tools[0].schema.properties).toMatchObject({
    sizes: { anyOf: [{ type: "array", maxItems: 3 }] },
    floor: { enum: [1, 2] },
  });
  expect(errors).toEqual(["/function_declarations/0/parameters/properties/sizes/any_of/0"]);
});

test("a field beside the wrapper is to be moved in, unless it is there already", async () => {
  const { findings } = await checked({ name: HEAD.name, strict: false, toolSpec: SPEC });
  expect(findings.map(({ message }) => message.split(". ").at(-1))).toEqual([
    "Remove it.",
    "Move it into the definition.",
  ]);
});
