import { gzipSync } from "node:zlib";
import type { Browser } from "@playwright/test";

export type Weight = { needed: number; onceIdle: number };

/**
 * Kilobytes of gzipped script files that a lesson loads with an empty cache and no scrolling: those
 * that it needs to open, and all that it has once it has been idle.
 */
export async function weighLesson(browser: Browser, url: string): Promise<Weight> {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  const scripts = new Set<string>();
  context.on("request", (request) => request.url().endsWith(".js") && scripts.add(request.url()));

  async function weigh(): Promise<number> {
    const bodies = await Promise.all(
      [...scripts].map(async (script) => (await fetch(script)).arrayBuffer()),
    );
    return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  }

  const busy = await context.newPage();
  await busy.addInitScript("requestIdleCallback = () => 0");
  await busy.goto(url, { waitUntil: "networkidle" });
  const needed = await weigh();

  const idle = await context.newPage();
  await Promise.all([idle.waitForEvent("worker"), idle.goto(url, { waitUntil: "networkidle" })]);
  const onceIdle = await weigh();
  await context.close();
  return { needed, onceIdle };
}
