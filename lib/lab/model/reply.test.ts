import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { FORMATS } from "@/scripts/mock-provider/wires";
import { chatReply, SCHEMA, standIn } from "./stand-in.testing";

const reply = (wire, changes, scripted = { text: "Let me" }) => ({
  status: 200,
  body: { ...FORMATS[wire].write(scripted), ...changes },
});
const ofGemini = (finishReason, more) => ({
  status: 200,
  body: { candidates: [{ finishReason, content: { parts: [{ text: "Let me" }] }, ...more }] },
});
const ofGroq = (message, failed_generation) => ({
  status: 400,
  body: { error: { message, code: "tool_use_failed", failed_generation } },
});

test.each([
  ["mistral", chatReply("model_length"), "model_length"],
  ["mistral", chatReply("error"), "error"],
  ["compatible", chatReply("abort"), "abort"],
  ["compatible", chatReply("insufficient_system_resource"), "insufficient_system_resource"],
  ["compatible", chatReply("tool_calls"), "its call is missing"],
  ["compatible", chatReply("stop", { refusal: "No." }), "the model refused"],
  ["compatible", chatReply("stop", { content: "\n" }), "it was empty"],
  ["gemini", ofGemini("OTHER"), "OTHER"],
  ["gemini", ofGemini("LANGUAGE"), "LANGUAGE"],
  ["anthropic", reply("anthropic", { stop_reason: "pause_turn" }), "pause_turn"],
  ["openai", reply("responses", { status: "incomplete" }), "incomplete"],
])("a reply that did not end well is no answer: %s %#", async (provider, scripted, reason) => {
  const { answering } = await standIn(provider);
  expect((await answering(scripted)).failure).toEqual({
    kind: "unfinished",
    message: expect.stringContaining(`(${reason})`),
  });
});

test.each(["openai", "anthropic", "gemini", "mistral"])(
  "a reply of %s that reaches the limit on output names the limit",
  async (provider) => {
    const { answering } = await standIn(provider, { maxTokens: 99 });
    const { failure } = await answering({ text: "Let me", isCutOff: true });
    expect(failure.message).toContain("limit on its output (99 tokens)");
  },
);

test.each(["stop", "eos", "eos_token", "end_turn", null, ""])("%j ends well", async (reason) => {
  const { answering } = await standIn("compatible");
  expect((await answering(chatReply(reason))).parts).toMatchObject([{ text: "Let me" }]);
});

test("a reply that fills the limit is cut off, whatever it says", async () => {
  const { answering } = await standIn("compatible");
  const usage = { completion_tokens: 4096 };
  expect((await answering(chatReply("stop", undefined, { usage }))).failure.kind).toBe("too-long");
});

test("an empty `error` beside an answer is none", async () => {
  const { answering } = await standIn("compatible");
  const error = { code: 0, message: "" };
  expect((await answering(chatReply("stop", undefined, { error }))).parts).toHaveLength(1);
});

test("Mistral's arguments may be an object", async () => {
  const { answering } = await standIn("mistral");
  const tool_calls = [{ id: "a", function: { name: "get_tide", arguments: { port: "Hull" } } }];
  const { parts } = await answering(chatReply("tool_calls", { tool_calls }));
  expect(parts).toMatchObject([{ name: "get_tide", arguments: '{"port":"Hull"}' }]);
});

const MALFORMED = "MALFORMED_FUNCTION_CALL";
const wind = { calls: [{ name: "get_wind", arguments: "{}" }] };

test.each([
  ["gemini", ofGemini(MALFORMED), undefined],
  ["gemini", ofGemini(MALFORMED, { finishMessage: "print(default_api.get_wind(a" }), "get_wind"],
  ["gemini", ofGemini(MALFORMED, { finishMessage: "call:get_wind{port" }), "get_wind"],
  ["compatible", chatReply(`function_call_filter: ${MALFORMED}`, null), undefined],
  ["compatible", ofGroq("parameters for tool get_wind did not match schema"), "get_wind"],
  ["compatible", ofGroq("attempted to call tool 'get_moon' which was not in tools"), "get_moon"],
  ["compatible", ofGroq("Failed to call a function.", '<function=get_tide{"port'), "get_tide"],
  ["compatible", ofGroq("Failed to call a function.", '{"name": "get_tide", "arg'), "get_tide"],
  ["ollama", { status: 500, message: "error parsing tool call: raw='{'" }, undefined],
  ["anthropic", reply("anthropic", { stop_reason: "schema_enforcement_failed" }, wind), "get_wind"],
])("an invalid call that %s withholds is reported as one: %#", async (provider, scripted, tool) => {
  const { answering } = await standIn(provider);
  expect((await answering(scripted)).failure).toMatchObject({ kind: "withheld", tool });
});

test.each([
  ["ollama", 100, 4096, "prompt-cut"],
  ["ollama", 25, 4096, "prompt-cut"],
  ["ollama", 25, 2050, "prompt-cut"],
  ["compatible", 100, 5002, "prompt-cut"],
  ["compatible", 25, 2050, "prompt-cut"],
  ["compatible", 25, 4096, undefined],
  ["mistral", 25, 2050, undefined],
  ["ollama", 25, 5300, undefined],
  ["ollama", 25, 3300, undefined],
  ["ollama", 100, 12, undefined],
  ["ollama", 100, undefined, undefined],
])("at %s, %i tools of 200 tokens read as %j: %s", async (provider, many, read, kind) => {
  const { answering } = await standIn(provider);
  const description = "Gets the tide. ".repeat(46);
  const tools = range(many).map((at) => ({ name: `get_${at}`, description, parameters: SCHEMA }));
  const usage = { prompt_tokens: read };
  const { failure } = await answering(chatReply("stop", undefined, { usage }), { tools });
  expect(failure).toEqual(
    kind && { kind, message: expect.stringContaining("OLLAMA_CONTEXT_LENGTH") },
  );
});

test("Ollama is known under another provider's name", async () => {
  const { answering } = await standIn("compatible");
  const tools = [{ name: "get_tide", description: "Tide. ".repeat(3000), parameters: SCHEMA }];
  const more = { usage: { prompt_tokens: 4096 }, system_fingerprint: "fp_ollama" };
  const { failure } = await answering(chatReply("stop", undefined, more), { tools });
  expect(failure.kind).toBe("prompt-cut");
});
