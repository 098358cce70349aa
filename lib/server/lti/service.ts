/** Calls the services of an LMS, its gradebook and its roster, with an access token. */
import LinkHeader from "http-link-header";
import { z } from "zod";
import type { App } from "../app";
import type { Db } from "../db/tables";
import { newToken } from "../ids";
import { mayBeNamedBy } from "./addresses";
import { signAsTool } from "./keys";
import type { Platform } from "./platforms";
import { askLms, ServiceError, type LmsReply } from "./request";

export { ServiceError };

export type ServiceCall = {
  url: string;
  scope: string;
  method?: "GET" | "POST" | "PUT" | "DELETE";
  /** The media type of the body, or without a body, of the answer. */
  type: string;
  /** Sent as JSON. */
  body?: unknown;
  /** For each request, of which a call makes up to four. */
  deadlineMs?: number;
};

type Token = { value: string; staleAt: number };
type Tokens = Map<string, Promise<Token>>;

const MAX_PAGES = 2000;

const tokenReply = z.object({
  access_token: z.string().regex(/^[!-~]+$/),
  expires_in: z.coerce.number().positive().catch(300),
});

const tokensByDatabase = new WeakMap<Db, Tokens>();

/** Any refusal becomes 401, so that no caller takes it for a refusal of what it was sending. */
function withoutToken(error: ServiceError): ServiceError {
  const { status, message } = error;
  if (status === undefined || status === 429 || status >= 500) return error;
  return new ServiceError(
    `The LMS did not give Toolwright access. ${message} Ask this server’s administrator to check the registration.`,
    { status: 401, reason: error.reason },
  );
}

async function requestToken(db: Db, platform: Platform, call: ServiceCall): Promise<Token> {
  const { clientId, tokenUrl, audience } = platform;
  const claims = { iss: clientId, sub: clientId, aud: audience ?? tokenUrl, jti: newToken() };
  const assertion = await signAsTool(db, claims);
  const form = new URLSearchParams({
    grant_type: "client_credentials",
    client_assertion_type: "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
    client_assertion: assertion,
    scope: call.scope,
  });
  const reply = await askLms({
    url: tokenUrl,
    method: "POST",
    headers: { "Content-Type": "application/x-www-form-urlencoded" },
    body: form.toString(),
    secret: assertion,
    deadlineMs: call.deadlineMs,
  }).catch((error: ServiceError) => Promise.reject(withoutToken(error)));
  const { data } = tokenReply.safeParse(reply.body);
  if (!data) throw withoutToken(new ServiceError("Its answer has no token.", reply));
  return { value: data.access_token, staleAt: Date.now() + 0.9 * data.expires_in * 1000 };
}

/** Calls at the same time share one request for a token, also to replace one that was `refused`. */
async function tokenFor(
  db: Db,
  platform: Platform,
  call: ServiceCall,
  refused?: Token,
): Promise<Token> {
  const tokens: Tokens = tokensByDatabase.get(db) ?? new Map();
  tokensByDatabase.set(db, tokens);
  const name = JSON.stringify([platform.id, platform.clientId, platform.tokenUrl, call.scope]);
  const kept = tokens.get(name);
  if (kept) {
    const token = await kept;
    if (token !== refused && token.staleAt > Date.now()) return token;
    if (tokens.get(name) !== kept) return tokenFor(db, platform, call, refused);
  }
  const coming = requestToken(db, platform, call);
  tokens.set(name, coming);
  coming.catch(() => tokens.delete(name));
  return coming;
}

function send(
  { url, method, type, body, deadlineMs }: ServiceCall,
  token: Token,
): Promise<LmsReply> {
  const headers = {
    Authorization: `Bearer ${token.value}`,
    ...(body === undefined ? { Accept: type } : { Accept: "*/*", "Content-Type": type }),
  };
  const text = body === undefined ? undefined : JSON.stringify(body);
  return askLms({ url, method, headers, body: text, secret: token.value, deadlineMs });
}

/** Throws a `ServiceError` for any answer but success. Do not call it inside a transaction. */
export async function callService(
  { db }: Pick<App, "db">,
  platform: Platform,
  call: ServiceCall,
): Promise<LmsReply> {
  if (!mayBeNamedBy(platform.tokenUrl, call.url))
    throw new ServiceError("The LMS gave an address that is not a public HTTPS address.");
  const token = await tokenFor(db, platform, call);
  try {
    return await send(call, token);
  } catch (error) {
    if ((error as ServiceError).status !== 401) throw error;
    return send(call, await tokenFor(db, platform, call, token));
  }
}

function nextAfter(url: string, { headers }: LmsReply): string | undefined {
  let next: URL;
  try {
    const [link] = LinkHeader.parse(headers.get("link") ?? "").rel("next");
    if (!link) return undefined;
    next = new URL(link.uri, url);
  } catch {
    throw new ServiceError("The LMS’s link to the next page cannot be read.");
  }
  if (next.origin !== new URL(url).origin)
    throw new ServiceError("The LMS’s link to the next page leads to another site.");
  return next.href;
}

/** Gives the body of each page of a list. It throws if it cannot reach the last one. */
export async function* eachPage(
  app: Pick<App, "db">,
  platform: Platform,
  call: Omit<ServiceCall, "method" | "body">,
): AsyncGenerator<unknown> {
  const seen = new Set<string>();
  let url: string | undefined = call.url;
  while (url) {
    if (seen.has(url) || seen.size >= MAX_PAGES)
      throw new ServiceError("The LMS’s list of pages does not end.");
    seen.add(url);
    const reply = await callService(app, platform, { ...call, url });
    yield reply.body;
    url = nextAfter(url, reply);
  }
}
