import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";

export async function downloadedBy(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await download.path(), "utf8");
}

/** A person cannot use a file field that is still disabled, but Playwright would. */
export async function upload(field, file) {
  await expect(field).toBeEnabled();
  await field.setInputFiles(file);
}
