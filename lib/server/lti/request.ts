/** One request to an LMS, within limits, and what a person is told when it fails. */
import { Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import getRawBody from "raw-body";
import manifest from "../../../package.json" with { type: "json" };
import { oneLine } from "../fields";

export type LmsRequest = {
  url: string;
  method?: string;
  headers?: Record<string, string>;
  body?: string;
  /** What the request carries that must not come back in a message. */
  secret?: string;
  deadlineMs?: number;
};

/** `body` is the parsed JSON, or undefined if the LMS sent none. */
export type LmsReply = { status: number; headers: Headers; body: unknown };

type Details = { status?: number; retryAfterSeconds?: number; reason?: string };

/** Its message is for an instructor. It has no status if no answer came. */
export class ServiceError extends Error {
  readonly status?: number;
  readonly retryAfterSeconds?: number;
  /** The LMS's own words, which the message also has. */
  readonly reason?: string;

  constructor(message: string, { status, retryAfterSeconds, reason }: Details = {}) {
    super(message);
    this.status = status;
    this.retryAfterSeconds = retryAfterSeconds;
    this.reason = reason;
  }
}

const DEADLINE_MS = 20_000;
/** Moodle sends a whole roster as one page unless it is asked for less. */
const MAX_REPLY_MB = 16;
const MAX_REASON_LENGTH = 200;
const DEFAULT_WAIT_SECONDS = 60;
const MAX_WAIT_SECONDS = 60 * 60;

/** Where OAuth, Canvas and Moodle put the words of an error, the most telling first. */
const REASON_FIELDS = ["error_description", "message", "errorMessage", "reason", "errors", "error"];

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function wordsIn(value: unknown, depth = 0): string | undefined {
  if (typeof value === "string") return value;
  if (typeof value !== "object" || value === null || depth > 3) return undefined;
  const parts = Array.isArray(value)
    ? value.slice(0, 1)
    : REASON_FIELDS.map((name) => (value as Record<string, unknown>)[name]);
  return parts.map((part) => wordsIn(part, depth + 1)).find(Boolean);
}

function reasonIn(text: string, { statusText }: Response, secret?: string): string | undefined {
  const isProse = !/^\s*[<{[]/.test(text);
  const words = wordsIn(parsed(text)) || (isProse && text.trim()) || statusText;
  const safe = (secret ? words.replaceAll(secret, "[token]") : words)
    .slice(0, 10 * MAX_REASON_LENGTH)
    .replace(/\beyJ[\w.-]{16,}/g, "[token]");
  return oneLine(oneLine(safe).slice(0, MAX_REASON_LENGTH)) || undefined;
}

/** Retry-After is a number of seconds or a date. */
function waitIn({ headers }: Response): number | undefined {
  const given = headers.get("retry-after") ?? "";
  const seconds = /^\d+$/.test(given) ? Number(given) : (Date.parse(given) - Date.now()) / 1000;
  if (Number.isNaN(seconds)) return undefined;
  return Math.min(Math.max(Math.ceil(seconds), 1), MAX_WAIT_SECONDS);
}

function failureOf(response: Response, text: string, secret?: string): ServiceError {
  const { status } = response;
  const retryAfterSeconds = waitIn(response);
  // Canvas may answer 403 where others answer 429.
  if (status === 429 || (status === 403 && /rate limit exceeded/i.test(text))) {
    return new ServiceError("The LMS is getting too many requests, and asked for a pause.", {
      status: 429,
      retryAfterSeconds: retryAfterSeconds ?? DEFAULT_WAIT_SECONDS,
    });
  }
  if (status < 400) {
    const message = `The LMS answered ${status}, a redirect, which is not followed. Its address may have changed.`;
    return new ServiceError(message, { status });
  }
  const reason = reasonIn(text, response, secret);
  const message = `The LMS answered ${status}${reason ? `: “${reason}”` : ""}.`;
  return new ServiceError(message, { status, retryAfterSeconds, reason });
}

async function textOf({ body }: Response): Promise<string> {
  if (!body) return "";
  const stream = Readable.fromWeb(body as ReadableStream).on("error", () => undefined);
  try {
    return await getRawBody(stream, { limit: `${MAX_REPLY_MB}mb`, encoding: "utf-8" });
  } finally {
    stream.destroy();
  }
}

/** Uses only an error's code, since its text may quote a header. */
function unanswered(error: unknown, host: string): ServiceError {
  const { status, cause } = error as { status?: number; cause?: { code?: string } };
  if (status === 413)
    return new ServiceError(`The LMS’s answer is over the limit of ${MAX_REPLY_MB} MB.`);
  const code = cause?.code ? ` (${cause.code})` : "";
  return new ServiceError(`The LMS at ${host} could not be reached${code}.`);
}

/** Follows no redirect, which could take a token to another host. */
export async function askLms(request: LmsRequest): Promise<LmsReply> {
  const { url, method, body, secret, deadlineMs = DEADLINE_MS } = request;
  const { host } = new URL(url);
  // Canvas refuses a request without a User-Agent.
  const headers = {
    Accept: "application/json",
    "User-Agent": `Toolwright/${manifest.version}`,
    ...request.headers,
  };
  const signal = AbortSignal.timeout(deadlineMs);
  let response: Response;
  let text: string;
  try {
    response = await fetch(url, { method, headers, body, signal, redirect: "manual" });
    text = await textOf(response);
  } catch (error) {
    if (signal.aborted) throw new ServiceError(`The LMS at ${host} did not answer in time.`);
    throw unanswered(error, host);
  }
  if (!response.ok) throw failureOf(response, text, secret);
  return { status: response.status, headers: response.headers, body: parsed(text) };
}
