import { Agent, request, type IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import type { InputOf, OperationName, OutputOf } from "@/lib/server/api/operations";

export class Refused extends Error {
  constructor(
    readonly status: number,
    body: string,
  ) {
    super(`${status}: ${body}`);
  }
}

async function textOf(response: IncomingMessage): Promise<string> {
  const body = await buffer(response);
  return String(response.headers["content-encoding"] === "gzip" ? gunzipSync(body) : body);
}

/** One browser over HTTP, with a connection and cookies of its own. */
export class Visitor {
  cookie = "";
  private readonly agent = new Agent({ keepAlive: true, timeout: 60_000 });

  /** Requests go to the addresses in turn, as through a balancer with no sticky sessions. */
  constructor(
    private readonly urls: string[],
    private turn = 0,
  ) {}

  send(path: string, body?: string): Promise<string> {
    const url = this.urls[this.turn++ % this.urls.length];
    const headers = {
      cookie: this.cookie,
      "content-type": "application/json",
      "accept-encoding": "gzip",
    };
    return new Promise((resolve, reject) => {
      const sent = request(
        `${url}${path}`,
        { method: body ? "POST" : "GET", headers, agent: this.agent },
        (response) => {
          const {
            statusCode = 0,
            headers: { "set-cookie": cookies },
          } = response;
          if (cookies) this.cookie = cookies.map((each) => each.split(";")[0]).join("; ");
          textOf(response).then(
            (answer) =>
              statusCode === 200 ? resolve(answer) : reject(new Refused(statusCode, answer)),
            reject,
          );
        },
      );
      sent.on("error", reject).end(body);
    });
  }

  async call<Name extends OperationName>(
    name: Name,
    input: InputOf<Name>,
  ): Promise<OutputOf<Name>> {
    return JSON.parse(await this.send(`/api/${name}`, JSON.stringify(input)));
  }
}
