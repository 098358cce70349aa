import { anthropic } from "./anthropic";
import { bedrock } from "./bedrock";
import { gemini, geminiJsonSchema } from "./gemini";
import { mcp } from "./mcp";
import { mistral } from "./mistral";
import { openaiChat, openaiResponses } from "./openai";
import type { Goal, Target, TargetId } from "./target";

export const TARGETS: Record<TargetId, Target> = {
  "openai-chat": openaiChat,
  "openai-responses": openaiResponses,
  anthropic,
  gemini,
  "gemini-json-schema": geminiJsonSchema,
  mistral,
  bedrock,
  mcp,
};

/** The target and the mode that a verdict's id stands for. */
export function goalOf(verdictId: string): Goal {
  const id = verdictId.replace(/-strict$/, "") as TargetId;
  return { target: TARGETS[id], strict: id !== verdictId };
}
