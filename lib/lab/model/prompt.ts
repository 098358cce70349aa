/** Between the lab's turns and the AI SDK's messages. */
import type {
  LanguageModelV3CallOptions,
  LanguageModelV3Content,
  LanguageModelV3Message,
} from "@ai-sdk/provider";
import { argumentsOf } from "../arguments";
import { PROVIDERS, DEFAULT_OUTPUT_TOKENS, type Connection, type Wire } from "./connection";
import type { Part, Question, Turn } from "./model";

function messageOf(turn: Turn, wire: Wire): LanguageModelV3Message {
  if (turn.who === "user") return { role: "user", content: [{ type: "text", text: turn.text }] };
  if (turn.who === "program") {
    return {
      role: "tool",
      content: turn.results.map(({ id, name, text }) => ({
        type: "tool-result",
        toolCallId: id,
        toolName: name,
        output: { type: "text", value: text },
      })),
    };
  }
  const parts = turn.parts.map((part) => withSignatureFor(wire, part));
  return {
    role: "assistant",
    content: parts.map(({ providerMetadata: providerOptions, ...part }) =>
      part.type === "call"
        ? {
            type: "tool-call",
            toolCallId: part.id,
            toolName: part.name,
            // Providers refuse a history whose arguments are not an object.
            input: argumentsOf(part) ?? {},
            providerOptions,
          }
        : { ...part, providerOptions },
    ),
  };
}

/** The SDK's Chat model keeps Gemini's signature under the provider's name, and looks for it under `google`. */
function withSignatureFor(wire: Wire, part: Part): Part {
  const [kept] = Object.values(part.providerMetadata ?? {});
  return wire === "chat" && kept ? { ...part, providerMetadata: { google: kept } } : part;
}

export function optionsFor(
  { system, tools, turns }: Question,
  { provider, maxTokens = DEFAULT_OUTPUT_TOKENS }: Connection,
): LanguageModelV3CallOptions {
  const { wire } = PROVIDERS[provider];
  return {
    prompt: [
      ...(system ? [{ role: "system", content: system } as const] : []),
      ...turns.map((turn) => messageOf(turn, wire)),
    ],
    // The SDK would rewrite the definitions, so it gets only what sets its headers and modes.
    tools: tools.map(({ name, strict }) => ({ type: "function", name, inputSchema: {}, strict })),
    maxOutputTokens: maxTokens,
    providerOptions: wire === "responses" ? { openai: { store: false } } : undefined,
  };
}

export function partsOf(content: LanguageModelV3Content[]): Part[] {
  return content.flatMap((part): Part[] => {
    const { providerMetadata } = part;
    if (part.type === "text" || part.type === "reasoning")
      return [{ type: part.type, text: part.text, providerMetadata }];
    if (part.type !== "tool-call") return [];
    const { toolCallId: id, toolName: name, input } = part;
    return [{ type: "call", id, name, arguments: input, providerMetadata }];
  });
}
