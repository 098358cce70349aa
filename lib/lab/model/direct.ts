/** Reaches a provider through the AI SDK, from a browser, the command line or the server. */
import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { LanguageModelV3 } from "@ai-sdk/provider";
import { isEqual } from "es-toolkit";
import type { JsonObject } from "../../checker/json";
import { workaroundsFor, bodyFor, type Workaround } from "./body";
import { identityOf, PROVIDERS, type Connection } from "./connection";
import { NOT_AN_API, withoutKey } from "./failures";
import { FROM_A_BROWSER, send, type Outcome } from "./http";
import type { Exchange, Failure, Model, Question } from "./model";
import { optionsFor, partsOf } from "./prompt";
import { failureOfEnding, failureOfPrompt, forSdk } from "./reply";
import { withheldInError, withheldInReply } from "./withheld";

/** What each model has turned out to need, so that it refuses only the first request. */
const needed = new Map<string, Workaround[]>();

function languageModel(connection: Connection, fetch: typeof globalThis.fetch): LanguageModelV3 {
  const { provider, address: baseURL, key: apiKey, model } = connection;
  const settings = { baseURL, apiKey, fetch };
  switch (PROVIDERS[provider].wire) {
    case "responses":
      return createOpenAI(settings).responses(model);
    case "anthropic":
      return createAnthropic({ ...settings, headers: FROM_A_BROWSER })(model);
    case "gemini":
      return createGoogleGenerativeAI(settings)(model);
    case "chat":
      return createOpenAICompatible({ ...settings, name: provider })(model);
  }
}

/** Sends a body, and sends it again without a field that this server turns out to refuse. */
async function post(
  url: string,
  request: RequestInit,
  body: JsonObject,
  connection: Connection,
  amendments = needed.get(identityOf(connection)) ?? [],
): Promise<Outcome & { sent: string }> {
  const amended = amendments.reduce((each, { amend }) => amend(each), body);
  const sent = JSON.stringify(amended);
  const outcome = await send(url, { ...request, body: sent }, connection);
  if ("reply" in outcome && amendments.length > 0) needed.set(identityOf(connection), amendments);
  if ("reply" in outcome || outcome.failure.kind !== "refused") return { ...outcome, sent };
  const further = workaroundsFor(connection).find(
    ({ refusal, amend }) =>
      refusal.test(outcome.complaint?.body ?? "") && !isEqual(amend(amended), amended),
  );
  if (!further) return { ...outcome, sent };
  return post(url, request, body, connection, [...amendments, further]);
}

/**
 * It asks the SDK's model itself for one step. `generateText` would retry out of sight, and answer
 * a malformed call for us, when that call is what the lab is here to show.
 */
async function ask(
  connection: Connection,
  question: Question,
  stop?: AbortSignal,
): Promise<Exchange> {
  const { tools } = question;
  let sent = "";
  let failure: Failure | undefined;
  // The SDK loses the reason of most errors, so it is given only replies that hold none.
  const model = languageModel(connection, async (url, request = {}) => {
    const body = bodyFor(JSON.parse(String(request.body)) as JsonObject, tools, connection);
    const outcome = await post(String(url), request, body, connection);
    sent = outcome.sent;
    if ("reply" in outcome) {
      failure = withheldInReply(outcome.reply, tools, connection);
      if (!failure) return Response.json(forSdk(outcome.reply));
    } else {
      const { complaint } = outcome;
      failure = (complaint && withheldInError(complaint, tools, connection)) ?? outcome.failure;
    }
    throw new Error(failure.message);
  });
  try {
    const result = await model.doGenerate({
      ...optionsFor(question, connection),
      abortSignal: stop,
    });
    const parts = partsOf(result.content);
    failure =
      failureOfPrompt(result, sent, connection) ?? failureOfEnding(result, parts, connection);
    return failure ? { sent, failure } : { sent, parts };
  } catch (error) {
    stop?.throwIfAborted();
    if (sent) return { sent, failure: failure ?? NOT_AN_API };
    const cause = withoutKey((error as Error).message, connection);
    const message = `The conversation cannot be put in this provider’s form (${cause}). Start again.`;
    return { failure: { kind: "refused", message } };
  }
}

export function directModel(connection: Connection): Model {
  return {
    identity: identityOf(connection),
    ask: (question, signal) => ask(connection, question, signal),
  };
}
