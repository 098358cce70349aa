/** Reads the body of an error, in each of the shapes that providers and gateways give it. */
import { sumBy } from "es-toolkit";
import { isObject, jsonIn, type Json } from "../../checker/json";

export type ProviderError = {
  status: number;
  /** The part that is meant for a person. */
  said: string;
  /** The whole body, which also holds the codes that are meant for a program. */
  body: string;
  retryAfterSeconds: number | undefined;
};

const SECONDS_IN: Record<string, number> = { h: 3600, m: 60, s: 1, ms: 0.001 };
const DURATION_PART = /(\d+(?:\.\d+)?) ?(ms|h|m|s)/g;
const RETRY_DELAY = /retryDelay\W+([\d.]+s)/;
const WAIT_IN_WORDS = /(?:retry|try again) (?:in|after) ((?:[\d.]+ ?(?:ms|h|m|s))+)/i;

/** FastAPI, which Mistral uses too, lists faults as `msg` with their place in `loc`. */
function wordsIn(value: Json | undefined): string {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map(wordsIn).filter(Boolean).join("; ");
  if (!isObject(value)) return "";
  const { error, message, detail, msg, loc } = value;
  if (typeof msg === "string") return Array.isArray(loc) ? `${loc.join(".")}: ${msg}` : msg;
  // Beside a `message`, an `error` that is text is only the name of the status.
  const places = isObject(error) ? [error, message] : [message, detail, error];
  return places.map(wordsIn).find(Boolean) ?? "";
}

/** `Retry-After` holds seconds or a date. */
function waitInHeaders(headers: Headers): number | undefined {
  const given = headers.get("retry-after") ?? "";
  const seconds = /^[\d.]+$/.test(given) ? Number(given) : (Date.parse(given) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : seconds;
}

/** Gemini sends no header, and a browser cannot read one that the server does not expose. */
function waitInBody(body: string): number | undefined {
  const duration = (RETRY_DELAY.exec(body) ?? WAIT_IN_WORDS.exec(body))?.[1];
  if (!duration) return undefined;
  return sumBy(
    [...duration.matchAll(DURATION_PART)],
    ([, amount, unit = ""]) => Number(amount) * (SECONDS_IN[unit] ?? 1),
  );
}

export function providerErrorIn(status: number, headers: Headers, body: string): ProviderError {
  const isPage = /^\s*</.test(body);
  const wait = waitInHeaders(headers) ?? waitInBody(body);
  return {
    status,
    said: isPage ? "" : wordsIn(jsonIn(body)) || body,
    body,
    retryAfterSeconds: wait === undefined ? undefined : Math.max(0, Math.ceil(wait)),
  };
}

/** Gateways that have already sent 200 put a later error in the body, often with its own status. */
export function statusOfErrorIn(reply: Json): number | undefined {
  const first = Array.isArray(reply) ? reply[0] : reply;
  if (!isObject(first)) return undefined;
  const error = first.object === "error" ? first : first.error;
  if (!error) return undefined;
  const status = isObject(error) ? Number(error.code) : NaN;
  if (status >= 400 && status < 600) return status;
  return wordsIn(error) ? 502 : undefined;
}
