import path from "node:path";

const isDevelopment = process.env.NODE_ENV === "development";

const PAGE_POLICY = [
  "default-src 'self'",
  // Prerendered pages cannot carry a nonce for Next's inline scripts.
  `script-src 'self' 'unsafe-inline'${isDevelopment ? " 'unsafe-eval'" : ""}`,
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'self'",
].join("; ");

// ajv compiles schemas with `new Function`, so only the worker may, and it can reach no network.
const WORKER_POLICY = "default-src 'none'; script-src 'self' 'unsafe-eval'";

/** esbuild drops 10 kB of unused CodeMirror that webpack keeps, so builds take the editor from it. */
function withPrunedEditor(webpackConfig, { dev }) {
  if (!dev)
    webpackConfig.resolve.alias[path.resolve("components/editor/code-mirror")] =
      path.resolve("dist/editor.js");
  return webpackConfig;
}

/** @type {import("next").NextConfig} */
const config = {
  agentRules: false,
  experimental: { agentUpgrade: false },
  poweredByHeader: false,
  serverExternalPackages: [
    "mdx-bundler",
    "esbuild",
    "piscina",
    "libsql",
    "pg",
    "kysely",
    "better-auth",
  ],
  webpack: withPrunedEditor,
  headers: async () => [
    {
      source: "/:path*",
      headers: [
        { key: "Content-Security-Policy", value: PAGE_POLICY },
        { key: "X-Content-Type-Options", value: "nosniff" },
        { key: "Referrer-Policy", value: "same-origin" },
      ],
    },
    {
      source: "/workers/:path*",
      headers: [{ key: "Content-Security-Policy", value: WORKER_POLICY }],
    },
  ],
};

export default config;
