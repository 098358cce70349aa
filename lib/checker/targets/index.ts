import { anthropic } from "./anthropic";
import { bedrock } from "./bedrock";
import { gemini, geminiJsonSchema } from "./gemini";
import { mcp } from "./mcp";
import { mistral } from "./mistral";
import { openaiChat, openaiResponses } from "./openai";
import type { Target, TargetId } from "./target";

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
