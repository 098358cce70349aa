import type { Platform } from "@/lib/server/lti/platforms";

export type Product = Platform["product"];
export type Typed = Record<
  "sites" | "issuer" | "authorizationUrl" | "tokenUrl" | "keySetUrl",
  string
>;

export const PRODUCTS: Record<Product, string> = {
  canvas: "Canvas",
  moodle: "Moodle",
  other: "Another LMS",
};

/** All schools that Instructure hosts share these, with another set for beta and for test sites. */
function forCanvas(sites = ""): Partial<Typed> {
  const stage = /\.(beta\.|test\.)instructure\.com\b/.exec(sites)?.[1] ?? "";
  const sso = `https://sso.${stage}canvaslms.com`;
  return {
    issuer: `https://canvas.${stage}instructure.com`,
    authorizationUrl: `${sso}/api/lti/authorize_redirect`,
    tokenUrl: `${sso}/login/oauth2/token`,
    keySetUrl: `${sso}/api/lti/security/jwks`,
  };
}

/** Moodle's issuer is its own address, which may have a path and never ends in a slash. */
function forMoodle(sites = ""): Partial<Typed> {
  const [first] = sites.trim().split(/[\s,]/);
  if (!first) return {};
  const issuer = (first.includes("://") ? first : `https://${first}`)
    .replace(/\/(?:my|admin|course|login|mod)\/.*/, "")
    .replace(/\/+$/, "");
  return {
    issuer,
    authorizationUrl: `${issuer}/mod/lti/auth.php`,
    tokenUrl: `${issuer}/mod/lti/token.php`,
    keySetUrl: `${issuer}/mod/lti/certs.php`,
  };
}

/** The values that follow from an LMS's address. */
export function defaultsFor(product: Product, sites?: string): Partial<Typed> {
  if (product === "canvas") return forCanvas(sites);
  return product === "moodle" ? forMoodle(sites) : {};
}
