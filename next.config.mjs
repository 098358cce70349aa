import { LISTING_POLICY, pageHeaders, WORKER_POLICY } from "./security-policy.mjs";

/** @type {import("next").NextConfig} */
const config = {
  agentRules: false,
  // Prerendered pages need none of their code until they are asked for.
  experimental: { agentUpgrade: false, preloadEntriesOnStart: false },
  // `npm run typecheck` does that, and an install should not wait for it.
  typescript: { ignoreBuildErrors: true },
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
  // Webpack keeps each part of zod that any page uses. A layer gives the modules that lessons load
  // a copy of their own, so that what only other pages use stays out of a lesson's download.
  webpack(settings, { isServer }) {
    const test = /node_modules[\\/]zod[\\/]/;
    const issuer =
      /lib[\\/](?:browser[\\/]|progress[\\/]|review[\\/]draft|exercises[\\/](?:answers|kinds|executor[\\/]program))[\w-]*\.ts$/;
    if (isServer) return settings;
    settings.module.rules.push({ test, issuer, layer: "lessons" });
    // Below this size, what the layout and a page share is sent twice. The default is 20 kB.
    if (settings.optimization.splitChunks) settings.optimization.splitChunks.minSize = 4000;
    return settings;
  },
  // A browser asks for this when it finds no icon link, as it may in the middle of a navigation.
  rewrites: async () => [{ source: "/favicon.ico", destination: "/icon.svg" }],
  headers: async () => [
    { source: "/:path*", headers: pageHeaders() },
    {
      source: "/workers/:path*",
      headers: [{ key: "Content-Security-Policy", value: WORKER_POLICY }],
    },
    {
      source: "/workers/listing.js",
      headers: [{ key: "Content-Security-Policy", value: LISTING_POLICY }],
    },
  ],
};

export default config;
