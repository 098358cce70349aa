import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "@playwright/test";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

const RULES_IN = {
  light: { type: "tag", values: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] },
  // The dark scheme changes only colours, and no other rule looks at them.
  dark: { type: "rule", values: ["color-contrast", "link-in-text-block"] },
};

const LAYOUT_RULES = { type: "rule", values: ["target-size", "scrollable-region-focusable"] };

/** Runs in the page. Describing the elements that pass would take axe longer than checking them. */
async function violationsOf(runOnly) {
  const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 200)} ${node.failureSummary}`),
  );
}

async function expectNoViolations(page, rules, where) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  expect.soft(await page.evaluate(violationsOf, rules), where).toEqual([]);
}

async function expectNoWiderThanWindow(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  const room = page.viewportSize?.().width ?? (await page.evaluate(() => innerWidth));
  expect.soft(width, `width of ${page.url()}`).toBeLessThanOrEqual(room);
}

/** The page or frame meets WCAG 2.2 AA in both colour schemes, as far as axe can tell, and fits its window. */
export async function expectAccessible(page) {
  for (const [colorScheme, rules] of Object.entries(RULES_IN)) {
    await (page.page?.() ?? page).emulateMedia({ colorScheme });
    await expectNoViolations(page, rules, `${page.url()} in ${colorScheme}`);
  }
  await expectNoWiderThanWindow(page);
}

/** The part of that which depends on the window's size, for what is checked whole at another size. */
export async function expectToFit(page) {
  await expectNoViolations(page, LAYOUT_RULES, page.url());
  await expectNoWiderThanWindow(page);
}
