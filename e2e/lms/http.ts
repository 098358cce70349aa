import type { IncomingHttpHeaders } from "node:http";

export interface Call {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: string;
}

export interface Reply {
  status: number;
  headers?: Record<string, string>;
  body?: string;
}

/** Thrown wherever the LMS says no. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export function check(condition: unknown, status: number, message: string): asserts condition {
  if (!condition) throw new Refusal(status, message);
}

export function json(
  value: unknown,
  { status = 200, type = "application/json", headers = {} } = {},
) {
  const body = JSON.stringify(value);
  return { status, headers: { "content-type": `${type}; charset=utf-8`, ...headers }, body };
}

export const redirect = (location: string): Reply => ({ status: 303, headers: { location } });

export const contentTypeOf = (call: Call) => call.headers["content-type"]?.split(";")[0].trim();

export const bearerOf = (call: Call) => /^Bearer (.+)$/.exec(call.headers.authorization ?? "")?.[1];

export const fieldsOf = (call: Call): Record<string, string> =>
  Object.fromEntries(
    call.method === "GET" ? call.url.searchParams : new URLSearchParams(call.body),
  );

export function objectIn(call: Call) {
  let value;
  try {
    value = JSON.parse(call.body);
  } catch {
    throw new Refusal(400, "The body is not JSON");
  }
  check(value?.constructor === Object, 400, "The body is not an object");
  return value;
}
