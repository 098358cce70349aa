import contentDisposition from "content-disposition";
import { z } from "zod";
import { cookiesToSet } from "../accounts/cookies";
import type { App } from "../app";
import { noSuch, Refusal, refuse } from "../refusal";
import { hostOf, visitFrom } from "../visit";
import { textOf } from "./body";
import type { Operation, SentFile } from "./operation";
import { OPERATIONS } from "./operations";

const MAX_BODY_BYTES = 4 * 1024 * 1024;
const PRIVATE = { "Cache-Control": "no-store" };

const anyObject = z.record(z.string(), z.unknown());

/** Another site can send neither our origin nor, without our leave, a JSON content type. */
function refuseOtherSites({ headers }: Request, publicUrl: string | undefined): void {
  const origin = headers.get("origin");
  const isOwn =
    origin === null || origin === publicUrl || URL.parse(origin)?.host === hostOf(headers);
  if (!isOwn) {
    refuse(
      "This request came from another site. If it did not, the server’s PUBLIC_URL is not the address in your browser.",
      403,
    );
  }
  if (!/^application\/json\s*(?:;|$)/i.test(headers.get("content-type") ?? ""))
    refuse("Send the request as application/json.", 415);
}

async function bodyOf(request: Request): Promise<Record<string, unknown>> {
  const text = await textOf(request, MAX_BODY_BYTES);
  try {
    return anyObject.parse(JSON.parse(text));
  } catch {
    return refuse("The request is not a JSON object.");
  }
}

function fileResponse({ name, type, content }: SentFile): Response {
  const headers = {
    ...PRIVATE,
    "Content-Type": `${type}; charset=utf-8`,
    "Content-Disposition": contentDisposition(name.replace(/[\\/:*?"<>|]/g, "-")),
  };
  return new Response(content, { headers });
}

async function perform(app: App, name: string, request: Request): Promise<Response> {
  const operations = OPERATIONS as unknown as Record<string, Operation<object>>;
  const operation = (Object.hasOwn(operations, name) && operations[name]) || noSuch("operation");
  if (request.method !== operation.method) refuse(`Use ${operation.method}.`, 405);

  if (operation.method === "GET") {
    const input = Object.fromEntries(new URL(request.url).searchParams);
    const file = await operation.perform(await visitFrom(app, request.headers), input);
    return fileResponse(file as SentFile);
  }
  refuseOtherSites(request, app.settings.publicUrl);
  const input = await bodyOf(request);
  const visit = await visitFrom(app, request.headers);
  const response = Response.json((await operation.perform(visit, input)) ?? {}, {
    headers: PRIVATE,
  });
  for (const cookie of cookiesToSet(visit)) response.headers.append("Set-Cookie", cookie);
  return response;
}

export async function respond(
  openApp: () => Promise<App>,
  name: string,
  request: Request,
): Promise<Response> {
  try {
    return await perform(await openApp(), name, request);
  } catch (error) {
    if (error instanceof Refusal) {
      const { message, status, retryAfterSeconds } = error;
      const headers = {
        ...PRIVATE,
        ...(retryAfterSeconds && { "Retry-After": `${retryAfterSeconds}` }),
      };
      return Response.json({ error: message }, { status, headers });
    }
    console.error(error);
    const message = "The server could not do this just now. Try again in a moment.";
    return Response.json({ error: message }, { status: 503, headers: PRIVATE });
  }
}
