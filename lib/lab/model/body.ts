/** What the lab changes in the request that the AI SDK has written. */
import { omit, toMerged } from "es-toolkit";
import type { JsonObject } from "../../checker/json";
import { PROVIDERS, type Connection, type Effort, type Wire } from "./connection";
import { declarationsOf } from "./declarations";
import type { Offer } from "./model";

/** The SDK would leave the effort out for a model whose name it does not know. */
const EFFORT_FIELDS: Record<Wire, (effort: Effort) => JsonObject> = {
  chat: (effort) => ({ reasoning_effort: effort }),
  responses: (effort) => ({ reasoning: { effort } }),
  anthropic: (effort) => ({ output_config: { effort } }),
  gemini: (effort) => ({ generationConfig: { thinkingConfig: { thinkingLevel: effort } } }),
};

/** A field that some Chat Completions servers need and others refuse, and how to do without it. */
export type Workaround = { refusal: RegExp; amend: (body: JsonObject) => JsonObject };

const NEWER_LIMIT: Workaround = {
  refusal: /max_completion_tokens/,
  amend: ({ max_tokens: limit, ...rest }) =>
    limit === undefined ? rest : { ...rest, max_completion_tokens: limit },
};

const NO_REASONING: Workaround = {
  refusal: /reasoning_content/,
  amend: (body) => ({
    ...body,
    messages: (body.messages as JsonObject[]).map((each) => omit(each, ["reasoning_content"])),
  }),
};

export const workaroundsFor = ({ provider }: Connection): Workaround[] =>
  PROVIDERS[provider].wire === "chat" ? [NEWER_LIMIT, NO_REASONING] : [];

export function bodyFor(
  fromSdk: JsonObject,
  tools: Offer[],
  { provider, effort }: Connection,
): JsonObject {
  const { wire } = PROVIDERS[provider];
  const body: JsonObject = {
    ...toMerged(fromSdk, effort ? EFFORT_FIELDS[wire](effort) : {}),
    ...(tools.length > 0 && { tools: declarationsOf(tools, wire) }),
  };
  return provider === "mistral" ? NO_REASONING.amend(body) : body;
}
