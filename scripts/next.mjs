// Runs Next without its telemetry, in any shell. It uses webpack, because a Turbopack build links
// to external packages with symlinks, which `npm pack` leaves out.
process.env.NEXT_TELEMETRY_DISABLED = "1";
process.argv.push("--webpack");
await import("next/dist/bin/next");
