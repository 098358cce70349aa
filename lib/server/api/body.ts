import { Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import getRawBody from "raw-body";
import { refuse } from "../refusal";

const inWords = (bytes: number): string =>
  bytes < 2 ** 20 ? `${bytes / 2 ** 10} kB` : `${bytes / 2 ** 20} MB`;

export async function textOf({ body, headers }: Request, maxBytes: number): Promise<string> {
  const stream = body ? Readable.fromWeb(body as ReadableStream) : Readable.from([]);
  try {
    return await getRawBody(stream, {
      length: headers.get("content-length"),
      limit: maxBytes,
      encoding: "utf-8",
    });
  } catch (error) {
    // Left unread, the rest would keep its connection busy, and the server from stopping.
    stream.on("error", () => undefined).resume();
    if ((error as { status?: number }).status === 413)
      refuse(`This request is over the limit of ${inWords(maxBytes)}.`, 413);
    return refuse("The request did not arrive whole.");
  }
}
