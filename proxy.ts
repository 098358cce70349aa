import { NextResponse, type NextRequest } from "next/server";
import { pagePolicy } from "./security-policy.mjs";

export const config = { matcher: "/lab" };

/** The lab holds a key and may reach any host, so no inline script runs there without its nonce. */
export function proxy(request: NextRequest): NextResponse {
  // No LMS may frame it, so a link that is followed inside one leads to the offer of a window.
  if (request.headers.get("sec-fetch-dest") === "iframe")
    return NextResponse.redirect(new URL("/lti/lab", request.url));
  const policy = pagePolicy({
    inlineScripts: `'nonce-${btoa(crypto.randomUUID())}'`,
    connections: "'self' https: http:",
  });
  // Next takes the nonce for its scripts from the request.
  const headers = new Headers(request.headers);
  headers.set("Content-Security-Policy", policy);
  return NextResponse.next({
    request: { headers },
    headers: { "Content-Security-Policy": policy },
  });
}
