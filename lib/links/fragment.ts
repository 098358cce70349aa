/** Content that travels after the # of a link, which browsers send to no server. */
import * as z from "zod/mini";

const VERSION = "v1";

/** Its message is for whoever made or opened the link. */
class LinkError extends Error {}

const sizeOf = (bytes: number): string =>
  bytes < 2 ** 20 ? `${bytes / 1024} kB` : `${bytes / 2 ** 20} MB`;

export async function writeFragment(content: object, limit: number): Promise<string> {
  const json = new Blob([JSON.stringify(content)]);
  if (json.size > limit)
    throw new LinkError(`This is over the limit of ${sizeOf(limit)} for a link.`);
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const base64 = btoa(
    Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""),
  );
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** A short link can unpack to gigabytes, so the stream is cut off at the limit. */
function limited(limit: number): TransformStream<Uint8Array, Uint8Array> {
  let size = 0;
  return new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > limit) throw new RangeError();
      controller.enqueue(chunk);
    },
  });
}

async function unpack(base64: string, limit: number): Promise<string> {
  const packed = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (each) =>
    each.charCodeAt(0),
  );
  const bytes = new Blob([packed])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(limited(limit));
  return new Response(bytes).text();
}

export async function readFragment<Content>(
  fragment: string,
  shape: z.ZodMiniType<Content>,
  limit: number,
): Promise<Content> {
  // Mail programs wrap long links, and people end their sentences with them.
  const [, version, base64 = ""] =
    /^#?(v\d+)\.([\w-]*)/.exec(fragment.replace(/%20|%0A|%0D|\s/gi, "")) ?? [];
  if (version && version !== VERSION)
    throw new LinkError("This link was made by a newer Toolwright than this one.");
  try {
    return z.parse(shape, JSON.parse(await unpack(base64, limit)));
  } catch {
    throw new LinkError(
      `This link is damaged, or holds more than the limit of ${sizeOf(limit)}. Chat programs sometimes cut long links short, so ask for it again, whole.`,
    );
  }
}
