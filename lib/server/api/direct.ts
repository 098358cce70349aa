/**
 * `serve` answers operations itself, since Next's routing adds about half to what a submission costs
 * the main thread. The route in `app/api` serves downloads, and everything under `next dev`.
 */
import type { IncomingMessage, ServerResponse } from "node:http";
import { finished } from "node:stream/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { pageHeaders } from "../../../security-policy.mjs";
import { runningApp } from "../running";
import { OPERATIONS } from "./operations";
import { respond } from "./respond";

/** About what a new connection can send at once, so a smaller answer would arrive no sooner. */
const COMPRESS_FROM_BYTES = 14_000;

const gzipped = promisify(gzip);

export function operationAskedFor({ method, url = "" }: IncomingMessage): string | undefined {
  const name = /^\/api\/(\w+)$/.exec(url)?.[1] ?? "";
  return method === "POST" && Object.hasOwn(OPERATIONS, name) ? name : undefined;
}

function requestFrom(incoming: IncomingMessage): Request {
  const headers = new Headers({ "x-forwarded-for": incoming.socket.remoteAddress ?? "" });
  for (const [name, value] of Object.entries(incoming.headers))
    if (value !== undefined) headers.set(name, String(value));
  // Node takes a stream as a body, which the DOM's types do not know.
  const init = { method: "POST", headers, body: incoming, duplex: "half" };
  return new Request(`http://localhost${incoming.url}`, init as unknown as RequestInit);
}

const acceptsGzip = ({ headers }: IncomingMessage): boolean =>
  (headers["accept-encoding"] ?? "").split(/\s*,\s*/).includes("gzip");

async function send(
  body: Buffer,
  incoming: IncomingMessage,
  outgoing: ServerResponse,
): Promise<void> {
  const compresses = body.length >= COMPRESS_FROM_BYTES && acceptsGzip(incoming);
  const sent = compresses ? await gzipped(body) : body;
  if (compresses) outgoing.setHeader("Content-Encoding", "gzip");
  outgoing.setHeader("Content-Length", sent.length).write(sent);
  // A refused request may still be arriving. If its connection closed now, the refusal would be lost.
  if (!incoming.complete) await finished(incoming.resume()).catch(() => undefined);
  outgoing.end();
}

export async function answerDirectly(
  name: string,
  incoming: IncomingMessage,
  outgoing: ServerResponse,
): Promise<void> {
  try {
    const response = await respond(runningApp, name, requestFrom(incoming));
    for (const { key, value } of pageHeaders()) outgoing.setHeader(key, value);
    for (const [key, value] of response.headers) outgoing.appendHeader(key, value);
    outgoing.statusCode = response.status;
    await send(Buffer.from(await response.arrayBuffer()), incoming, outgoing);
  } catch (error) {
    // Nothing above this would catch it, and it would end the process.
    console.error(error);
    outgoing.destroy();
  }
}
