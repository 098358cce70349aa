/**
 * `serve` answers operations itself, since Next's routing adds about half to what a submission costs
 * the main thread. The route in `app/api` serves downloads, and everything under `next dev`.
 */
import type { IncomingMessage, ServerResponse } from "node:http";
import { pageHeaders } from "../../../security-policy.mjs";
import { runningApp } from "../running";
import { OPERATIONS } from "./operations";
import { respond } from "./respond";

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
    outgoing.end(await response.text());
  } catch (error) {
    // Nothing above this would catch it, and it would end the process.
    console.error(error);
    outgoing.destroy();
  }
}
