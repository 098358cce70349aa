import { jsonIn, type Json } from "../../checker/json";
import { providerErrorIn, statusOfErrorIn, type ProviderError } from "./provider-error";
import { FETCH_TIMEOUT_SECONDS, type Connection } from "./connection";
import {
  BROKEN_OFF,
  givenUp,
  NOT_AN_API,
  redirected,
  refusal,
  timeout,
  unreachable,
  withoutKey,
} from "./failures";
import type { Failure } from "./model";

/** Anthropic answers a browser only when it is told that this is meant. */
export const FROM_A_BROWSER = { "anthropic-dangerous-direct-browser-access": "true" };

/** Node's codes for a connection that was made and then lost. A browser gives none. */
const LOST = ["ECONNRESET", "EPIPE", "UND_ERR_SOCKET"];

/** A shorter key may be a word that the model uses too, such as “ollama”. */
const LONGER_THAN_A_WORD = 16;

export type Outcome = { reply: Json } | { failure: Failure; complaint?: ProviderError };

function outcomeOf({ status, headers, type }: Response, text: string, to: Connection): Outcome {
  if (type === "opaqueredirect" || (status >= 300 && status < 400))
    return { failure: redirected(headers.get("location"), to) };
  // A gateway may quote the key in place of the model's answer, and answers are stored.
  const reply = jsonIn(to.key.length < LONGER_THAN_A_WORD ? text : withoutKey(text, to));
  const errorStatus = status >= 400 ? status : statusOfErrorIn(reply ?? null);
  if (errorStatus) {
    const complaint = providerErrorIn(errorStatus, headers, text);
    return { complaint, failure: refusal(complaint, to) };
  }
  if (reply !== undefined) return { reply };
  const isStartOfJson = /^\s*(?:\{|$)/.test(text);
  return { failure: isStartOfJson ? BROKEN_OFF : NOT_AN_API };
}

/**
 * Gives the reply's JSON or what went wrong, and rejects only when the request's signal stops it.
 * A key goes to the address that it was given for, and follows no redirect.
 */
export async function send(url: string, request: RequestInit, to: Connection): Promise<Outcome> {
  const headers = new Headers(request.headers);
  // Firefox and Safari would send the SDK's own, which servers' lists of allowed headers lack.
  headers.delete("user-agent");
  const patience = AbortSignal.timeout(to.patienceSeconds * 1000);
  const signal = request.signal ? AbortSignal.any([request.signal, patience]) : patience;
  const startedAt = Date.now();
  let response: Response | undefined;
  try {
    response = await fetch(url, {
      ...request,
      headers,
      signal,
      redirect: "manual",
      credentials: "omit",
    });
    return outcomeOf(response, await response.text(), to);
  } catch (error) {
    request.signal?.throwIfAborted();
    if (patience.aborted) return { failure: timeout(to) };
    const seconds = Math.round((Date.now() - startedAt) / 1000);
    if (seconds >= FETCH_TIMEOUT_SECONDS) return { failure: givenUp(seconds) };
    const { cause } = error as { cause?: { code?: string } };
    const isLost = response !== undefined || LOST.includes(cause?.code ?? "");
    return { failure: isLost ? BROKEN_OFF : await unreachable(to) };
  }
}
