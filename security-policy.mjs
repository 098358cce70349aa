const isDevelopment = process.env.NODE_ENV === "development";

/**
 * Prerendered pages cannot carry a nonce for Next's inline scripts. `lib/server/lti/framing.ts` adds
 * the registered LMSs to the last two directives.
 */
export function pagePolicy({ inlineScripts = "'unsafe-inline'", connections = "'self'" } = {}) {
  return [
    "default-src 'self'",
    `script-src 'self' ${inlineScripts}${isDevelopment ? " 'unsafe-eval'" : ""}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    `connect-src ${connections}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ].join("; ");
}

/** Sent with every answer. */
export function pageHeaders() {
  return [
    { key: "Content-Security-Policy", value: pagePolicy() },
    { key: "X-Content-Type-Options", value: "nosniff" },
    { key: "Referrer-Policy", value: "same-origin" },
  ];
}

/** ajv compiles schemas with `new Function`, so only workers may, and they can reach no network. */
export const WORKER_POLICY = "default-src 'none'; script-src blob: 'unsafe-eval'";

/** The worker that asks an MCP server for its tools may reach any host, and can run no other code. */
export const LISTING_POLICY = "default-src 'none'; connect-src https: http:";
