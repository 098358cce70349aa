import { expect, test } from "vitest";
import { SIGNATURE } from "@/scripts/mock-provider/wires";
import { reasonsToRefuse } from "../../checker/calls/validate";
import { judgeCall } from "../arguments";
import { declarationsOf } from "./declarations";
import { chatReply, SCHEMA, standIn } from "./stand-in.testing";

const label = { name: "get_tide", description: "Gets the tide." };
const BOUNDED = {
  type: "object",
  properties: {
    days: { type: "integer", minimum: 1, maximum: 7, default: 1 },
    port: { $ref: "#/$defs/port" },
  },
  additionalProperties: false,
  $defs: { port: { type: ["string", "null"], pattern: "^[A-Z]" } },
};
const OPEN_API = {
  type: "OBJECT",
  properties: {
    berth: { type: "INTEGER", format: "enum", enum: ["1", "99"], nullable: true },
    ports: { type: "ARRAY", items: { type: "STRING" }, maxItems: "3" },
  },
};
const ofResponses = { type: "function", ...label, parameters: BOUNDED };

test.each([
  ["gemini", { functionDeclarations: [{ ...label, parameters: OPEN_API, behavior: "BLOCKING" }] }],
  ["gemini", { functionDeclarations: [{ ...label, parametersJsonSchema: BOUNDED }] }],
  ["gemini", { functionDeclarations: [label] }],
  ["anthropic", { ...label, input_schema: BOUNDED, strict: true, input_examples: [{ days: 2 }] }],
  ["anthropic", { type: "custom", ...label, input_schema: BOUNDED, annotations: {} }],
  ["openai", ofResponses],
  ["openai", { ...ofResponses, strict: null, output_schema: SCHEMA }],
  ["openai", { type: "namespace", name: "sea", description: "The sea.", tools: [ofResponses] }],
  ["mistral", { type: "function", function: { ...label, parameters: BOUNDED, strict: "true" } }],
  ["ollama", { type: "function", function: { name: "get_tide" } }],
])("a tool in the form of %s goes as it is written: %#", async (provider, tool) => {
  const { ask } = await standIn(provider);
  const { body, omissions, sent } = await ask({ tools: [tool] });
  expect({ tools: body.tools, omissions }).toEqual({ tools: [tool], omissions: [] });
  expect(JSON.parse(sent)).toEqual(body);
});

test.each([
  ["gemini", { functionDeclarations: [{ ...label, parametersJsonSchema: BOUNDED }] }],
  ["anthropic", { ...label, input_schema: BOUNDED, strict: true }],
  ["openai", { ...ofResponses, strict: true }],
  ["mistral", { type: "function", function: { ...label, parameters: BOUNDED, strict: true } }],
])(
  "in another form it keeps its schema for %s, and what it loses is said",
  async (provider, as) => {
    const { ask } = await standIn(provider);
    const tool = { ...label, inputSchema: BOUNDED, strict: true, annotations: {} };
    const { body, omissions } = await ask({ tools: [tool] });
    expect(body.tools).toEqual([as]);
    expect(body.toolConfig?.functionCallingConfig.mode === "VALIDATED").toBe(provider === "gemini");
    expect(omissions).toEqual([expect.stringContaining("`annotations` is left out of `get_tide`")]);
  },
);

test.each([
  ["anthropic", { type: "web_search_20250305", name: "web_search" }, "web_search"],
  ["openai", { type: "mcp", server_label: "sea" }, "mcp"],
  ["openai", { type: "custom", name: "run_query" }, "run_query"],
  ["gemini", { googleSearch: {} }, "googleSearch"],
])("what is no function is not sent to %s, and is named: %j", async (provider, other, name) => {
  const { ask } = await standIn(provider);
  const { sent, omissions } = await ask({ tools: [other, label] });
  expect(sent).not.toContain(name);
  expect(omissions).toEqual([`The lab tries only functions, so it leaves out \`${name}\`.`]);
});

test("tools of one name in two namespaces are sent as written, and their calls told apart", async () => {
  const { answering } = await standIn("openai");
  const tools = ["uk", "fr"].map((name) => ({
    type: "namespace",
    name,
    description: "Waters.",
    tools: [ofResponses],
  }));
  const calls = [{ name: "get_tide", arguments: "{}", namespace: "fr" }];
  const { body, parts, offers } = await answering({ calls }, { tools });
  expect(body.tools).toEqual(tools);
  expect(await judgeCall(parts[0], offers, reasonsToRefuse)).toMatchObject({
    name: "fr.get_tide",
    isValid: true,
  });
});

test("Gemini's enum of integers is sent in quotes, and takes a number", async () => {
  const { answering } = await standIn("gemini");
  const calls = ["99", "null", "7"].map((berth) => ({
    name: "get_tide",
    arguments: `{"berth": ${berth}}`,
  }));
  const tools = [{ ...label, parameters: OPEN_API }];
  const { body, parts, offers } = await answering({ calls }, { tools });
  expect(body.tools).toEqual([{ functionDeclarations: tools }]);
  const judged = await Promise.all(parts.map((call) => judgeCall(call, offers, reasonsToRefuse)));
  expect(judged.map(({ isValid }) => isValid)).toEqual([true, true, false]);
});

test("a tool that is not strict in its own form is not made so by Responses", async () => {
  const { ask } = await standIn("openai");
  const { body } = await ask({ tools: [{ ...label, input_schema: SCHEMA }] });
  expect(body.tools[0].strict).toBe(false);
});

test.each(["chat", "responses", "anthropic", "gemini"])(
  "on the %s wire, nothing that is written declares a built-in tool",
  (wire) => {
    const offer = { ...label, schema: {}, strict: false, written: { type: "web_search" } };
    expect(declarationsOf([offer], wire)[0].type ?? "function").toBe("function");
  },
);

test.each([
  ["mistral", { max_tokens: 9000, reasoning_effort: "low" }],
  ["openai", { max_output_tokens: 9000, reasoning: { effort: "low" } }],
  ["anthropic", { max_tokens: 9000, output_config: { effort: "low" } }],
  [
    "gemini",
    { generationConfig: { maxOutputTokens: 9000, thinkingConfig: { thinkingLevel: "low" } } },
  ],
])("%s is sent the limit on output and the effort", async (provider, fields) => {
  const { ask } = await standIn(provider, { maxTokens: 9000, effort: "low" });
  expect((await ask()).body).toMatchObject(fields);
});

test("a model that refuses max_tokens is sent the newer name from then on", async () => {
  const { ask, mock } = await standIn("compatible");
  const message = "'max_tokens' is not supported. Use 'max_completion_tokens' instead.";
  mock.script = ({ body }) =>
    "max_tokens" in JSON.parse(body) ? { status: 400, message } : { text: "Noon." };
  const answered = { parts: [{ text: "Noon." }], body: { max_completion_tokens: 4096 } };
  expect([await ask(), await ask()]).toMatchObject([answered, answered]);
  expect(mock.asked).toHaveLength(3);

  mock.script = () => ({ status: 400, message: "max_completion_tokens is too large" });
  expect((await ask()).failure.message).toContain("limit on output");
  expect(mock.asked).toHaveLength(4);
});

async function secondRound(provider, refuses) {
  const { ask, answering, mock } = await standIn(provider);
  const call = {
    id: "a",
    function: { name: "get_tide", arguments: "{}" },
    extra_content: { google: { thought_signature: SIGNATURE } },
  };
  const { parts } = await answering(
    chatReply("tool_calls", { reasoning_content: "A tide.", tool_calls: [call] }),
  );
  mock.script = ({ body }) =>
    refuses && body.includes("reasoning_content")
      ? { status: 400, message: "property 'reasoning_content' is unsupported" }
      : { text: "Noon." };
  const results = [{ id: "a", name: "get_tide", text: "12:00" }];
  const after = [
    { who: "model", parts },
    { who: "program", results },
  ];
  const { body, failure } = await ask({ after });
  return { failure, message: body.messages[1], requests: mock.asked.length, call };
}

test("reasoning and its signature go back in the second round", async () => {
  const { message, call } = await secondRound("compatible", false);
  expect(message).toMatchObject({ reasoning_content: "A tide.", tool_calls: [call] });
});

test.each([
  ["mistral", 2],
  ["compatible", 3],
])("reasoning is left out where %s refuses it", async (provider, requests) => {
  expect(await secondRound(provider, true)).toMatchObject({ failure: undefined, requests });
});
