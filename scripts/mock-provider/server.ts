/** A provider on loopback for tests. It is no model: a test scripts every answer. */
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Wire } from "@/lib/lab/model/connection";
import { FORMATS, type Asked, type Reply } from "./wires";

export const KEY = "sk-stand-in-4f9a7c";

/** Any HTTP answer. Without a `body`, which is JSON or text, it is an error in the wire's own shape. */
type Raw = {
  status: number;
  message?: string;
  body?: object | string;
  headers?: Record<string, string>;
  /** Drops the connection before the answer, or half way through it. */
  breaks?: "before" | "midway";
};

export type MockProvider = {
  address: string;
  port: string;
  asked: (Asked & { body: string; at: number })[];
  script: (asked: Asked & { body: string }) => Reply | Raw | Promise<Reply | Raw>;
  allowsBrowsers: boolean;
  stop: () => Promise<void>;
};

const CROSS_ORIGIN = {
  "Access-Control-Allow-Origin": "*",
  "Access-Control-Allow-Headers": "authorization, *",
  "Access-Control-Expose-Headers": "retry-after",
  "Access-Control-Max-Age": "0",
};

export async function startMockProvider(wire: Wire): Promise<MockProvider> {
  const format = FORMATS[wire];

  async function answer(request: IncomingMessage): Promise<Raw> {
    const { headers, url = "", method } = request;
    if (method === "OPTIONS") return { status: 200, body: {} };
    const key = String(headers[format.keyHeader]).replace(/^Bearer /, "");
    if (key !== KEY) return { status: 401, message: `Incorrect key provided: ${key}` };
    if (
      wire === "anthropic" &&
      headers.origin &&
      !headers["anthropic-dangerous-direct-browser-access"]
    )
      return { status: 401, message: "Browsers must say that they mean it." };
    if (method === "GET" && /^\/v1\/models(?:\?|$)/.test(url))
      return { status: 200, body: format.models };
    if (url !== `/v1${format.path}`) return { status: 404, message: "No such path." };
    const body = await text(request);
    const asked = format.read(JSON.parse(body) as never);
    mock.asked.push({ ...asked, body, at: Date.now() });
    const scripted = await mock.script({ ...asked, body });
    return "status" in scripted ? scripted : { status: 200, body: format.write(scripted) };
  }

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { status, message = "Refused.", body, headers, breaks } = await answer(request);
    if (breaks === "before") return void request.socket.resetAndDestroy();
    response.writeHead(status, {
      "Content-Type": "application/json",
      ...(mock.allowsBrowsers && CROSS_ORIGIN),
      ...headers,
    });
    const sent =
      typeof body === "string" ? body : JSON.stringify(body ?? format.error(status, message));
    if (breaks) response.write(sent.slice(0, sent.length / 2), () => response.destroy());
    else response.end(sent);
  }

  const server = createServer((request, response) =>
    serve(request, response).catch(() => response.destroy()),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const mock: MockProvider = {
    address: `http://127.0.0.1:${port}/v1`,
    port: String(port),
    asked: [],
    script: () => ({ text: "Hello." }),
    allowsBrowsers: true,
    async stop() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
  return mock;
}
