import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "@playwright/test";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

const RULES_IN = {
  light: { type: "tag", values: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] },
  // The dark scheme changes only colours, and no other rule looks at them.
  dark: { type: "rule", values: ["color-contrast", "link-in-text-block"] },
};

/** Runs in the page. Describing the elements that pass would take axe longer than checking them. */
async function violationsOf(runOnly) {
  const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 200)} ${node.failureSummary}`),
  );
}

/** The page meets WCAG 2.2 AA in both colour schemes, as far as axe can tell, and fits its window. */
export async function expectAccessible(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  for (const [colorScheme, rules] of Object.entries(RULES_IN)) {
    await page.emulateMedia({ colorScheme });
    const violations = await page.evaluate(violationsOf, rules);
    expect.soft(violations, `${page.url()} in ${colorScheme}`).toEqual([]);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, `width of ${page.url()}`).toBeLessThanOrEqual(page.viewportSize().width);
}
