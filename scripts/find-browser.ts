import { existsSync } from "node:fs";
import { chromium, type LaunchOptions } from "@playwright/test";
import which from "which";

const COMMANDS = [
  // It opens a page with a fraction of the work that the whole browser does.
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];
const INSTALLED = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

export function findBrowser(): string | undefined {
  const onPath = COMMANDS.map((command) => which.sync(command, { nothrow: true }));
  return [process.env.CHROME_PATH, ...onPath, ...INSTALLED, chromium.executablePath()].find(
    (file): file is string => typeof file === "string" && existsSync(file),
  );
}

export function launchOptions(extraArguments: string[] = []): LaunchOptions {
  return {
    executablePath: findBrowser(),
    args: ["--disable-background-networking", "--no-proxy-server", ...extraArguments],
  };
}
