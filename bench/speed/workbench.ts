import type { Browser } from "@playwright/test";
import { timeKeys } from "./key-time";
import { percentile } from "./percentile";
import type { ToolSource } from "./tool-source";

export async function benchWorkbench(
  browser: Browser,
  url: string,
  toolsOf: ToolSource,
): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(`${url}/workbench`);
  await page.locator(".cm-content").waitFor();
  const start = performance.now();
  const file = {
    name: "tools.json",
    mimeType: "application/json",
    buffer: Buffer.from(toolsOf(1000)),
  };
  await page.getByLabel("Open a file").setInputFiles(file);
  await page.getByText("1000 tools in JSON").waitFor();
  console.log(
    `The workbench reports on 1,000 tools after ${(performance.now() - start).toFixed(0)} ms`,
  );

  await page
    .locator(".cm-line", { hasText: '"description": "' })
    .first()
    .locator("span")
    .last()
    .click();
  const measured = await timeKeys(page);
  await page.getByText("1000 tools in JSON").waitFor();
  const [median, high] = [0.5, 0.95].map((share) => percentile(measured, share).toFixed(0));
  console.log(
    `Key to paint in ms, ${measured.length} keys: median ${median}, 95th percentile ${high} (budget 100)`,
  );
}
