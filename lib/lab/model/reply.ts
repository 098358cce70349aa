/** Whether a reply is the model's whole answer to the whole prompt. */
import type { LanguageModelV3GenerateResult } from "@ai-sdk/provider";
import { isObject, listAt, valueAt, type Json, type JsonObject } from "../../checker/json";
import { roughly, tokensIn } from "../../checker/tokens";
import { PROVIDERS, DEFAULT_OUTPUT_TOKENS, type Connection } from "./connection";
import { outOfTokens, promptCut, unfinished } from "./failures";
import { callsIn, textIn, type Failure, type Part } from "./model";

/** Servers have many more ways to say that a reply went wrong than that it is whole. */
const ENDS_WELL = /^(?:stop(?:ped|_sequence)?|eos(?:_token)?|end(?:_turn)?|completed?|finished)$/i;
const ENDS_IN_CALLS = /^(?:tool_(?:calls?|use)|function_call)$/i;
/** Responses may give one of these with no reason. */
const BAD_STATUS = /^(?:incomplete|failed|cancelled|in_progress|queued)$/;

/** Ollama's smallest default. */
const MIN_CONTEXT = 2048;
/** A server that writes tools more briefly than JSON does not save this much. */
const FAR_MORE = 3;
/** The lab's estimate of a whole prompt is often somewhat too high. */
const CLEARLY_MORE = 1.5;

const objectsAt = (reply: Json, pointer: string): JsonObject[] =>
  listAt(valueAt(reply, pointer)).filter(isObject);

/** The AI SDK refuses these, though Anthropic's and Mistral's own types allow them. */
export function forSdk(original: Json): Json {
  const reply = structuredClone(original);
  for (const block of objectsAt(reply, "/content"))
    if (block.citations === null) delete block.citations;
  for (const { function: call } of objectsAt(reply, "/choices/0/message/tool_calls"))
    if (isObject(call) && typeof call.arguments !== "string")
      call.arguments = JSON.stringify(call.arguments ?? {});
  return reply;
}

export function failureOfEnding(
  { finishReason: { unified, raw }, response, usage }: LanguageModelV3GenerateResult,
  parts: Part[],
  connection: Connection,
): Failure | undefined {
  const hasCalls = callsIn(parts).length > 0;
  const status = String(valueAt(response?.body as Json, "/status"));
  if (raw === "model_context_window_exceeded") return unfinished(raw);
  // Some servers report a call as finished although it was cut at the limit.
  const isAtLimit = usage.outputTokens.total === (connection.maxTokens ?? DEFAULT_OUTPUT_TOKENS);
  if (unified === "length" || isAtLimit) return outOfTokens(connection);
  if (raw && ENDS_IN_CALLS.test(raw))
    return hasCalls ? undefined : unfinished("its call is missing");
  if (raw && !ENDS_WELL.test(raw)) return unfinished(raw);
  if (unified === "content-filter") return unfinished("the model refused");
  if (BAD_STATUS.test(status)) return unfinished(status);
  return hasCalls || textIn(parts).trim() ? undefined : unfinished("it was empty");
}

/** Contexts are mostly powers of two. Ollama cuts a prompt to its context, or to half and a few tokens. */
function isLikeAContext(tokens: number): boolean {
  const nearest = 2 ** Math.round(Math.log2(tokens));
  return tokens >= nearest - 1 && tokens <= nearest + 4;
}

/**
 * Ollama, also behind a gateway, drops the front of a prompt that is too long and answers 200. Only
 * its count of tokens shows that. A small count proves nothing, as some servers leave out what is cached.
 */
export function failureOfPrompt(
  { usage, response }: LanguageModelV3GenerateResult,
  sent: string,
  { provider }: Connection,
): Failure | undefined {
  const read = usage.inputTokens.total ?? 0;
  // Mistral refuses a prompt that is too long.
  const mayCut = PROVIDERS[provider].wire === "chat" && provider !== "mistral";
  if (!mayCut || read < MIN_CONTEXT / 2) return undefined;
  const isOllama =
    provider === "ollama" || valueAt(response?.body as Json, "/system_fingerprint") === "fp_ollama";
  // A whole prompt may be as long as a context by chance, and would then never get an answer.
  const atAContext = isOllama ? 1 : CLEARLY_MORE;
  const excess = isLikeAContext(read) && read >= MIN_CONTEXT - 1 ? atAContext : FAR_MORE;
  const tokens = tokensIn(sent);
  return tokens > excess * read ? promptCut(read, roughly(tokens)) : undefined;
}
