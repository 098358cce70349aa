import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/find-browser";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/serve.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  retries: 0,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    baseURL: process.env.TOOLWRIGHT_URL,
    // Browsers treat loopback as secure. This name stands for a classroom's plain-HTTP server.
    launchOptions: launchOptions(["--host-resolver-rules=MAP classroom.test 127.0.0.1"]),
  },
});
