import type { Browser, Locator, Page } from "@playwright/test";
import type { Exercise } from "@/lib/exercises/spec";

const WARM_UP_ROUNDS = 5;

/** Milliseconds from a click on Check until the frame after the new verdict is in the page. */
function timeCheck(card: Locator): Promise<number> {
  return card.evaluate(
    (element) =>
      new Promise<number>((resolve) => {
        const start = performance.now();
        const observer = new MutationObserver(() => {
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        });
        observer.observe(element, { subtree: true, attributeFilter: ["data-round"] });
        element.querySelector<HTMLElement>(".dock > .primary")?.click();
      }),
  );
}

export async function enterAnswer(page: Page, card: Locator, text: string): Promise<void> {
  await card.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** Times right and wrong answers in turn, on the exercise's lesson page. */
export async function timeVerdicts(
  browser: Browser,
  url: string,
  exercise: Exercise,
  rounds: number,
): Promise<number[]> {
  const page = await browser.newPage();
  await page.goto(url);
  const card = page.locator(`article[id="${exercise.id}"]`);
  await card.locator(".editor").scrollIntoViewIfNeeded();
  const answers = [
    exercise.solution,
    ...exercise.mistakes.slice(0, 1).map(({ answer }) => answer),
  ].map(String);
  const times: number[] = [];
  for (let round = 0; round < WARM_UP_ROUNDS + rounds; round++) {
    await enterAnswer(page, card, answers[round % answers.length] ?? "");
    times.push(await timeCheck(card));
  }
  await page.close();
  return times.slice(WARM_UP_ROUNDS);
}

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: -1,
};

async function openOnSlowNetwork(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await page.goto(url);
  return page;
}

/** Milliseconds until a page first shows its text, with an empty cache on a slow connection. */
export async function timeFirstText(browser: Browser, url: string): Promise<number> {
  const page = await openOnSlowNetwork(browser, url);
  const paint = await page.waitForFunction(
    () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
  );
  const time = Number(await paint.jsonValue());
  await page.close();
  return time;
}

/** The first check with an empty cache, on a slow connection, after ten seconds of typing. */
export async function timeFirstVerdict(
  browser: Browser,
  url: string,
  exercise: Exercise,
): Promise<number> {
  const page = await openOnSlowNetwork(browser, url);
  const card = page.locator(`article[id="${exercise.id}"]`);
  await card.locator(".editor").scrollIntoViewIfNeeded();
  await enterAnswer(page, card, String(exercise.solution));
  await page.keyboard.type(" ".repeat(20), { delay: 500 });
  const time = await timeCheck(card);
  await page.close();
  return time;
}

/** Milliseconds until a schema that never finishes validating has ended in a message. */
export async function timeRunaway(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage();
  await page.goto(url);
  const card = page.locator("article");
  const title = { type: "string", pattern: "^(a+)+$", default: `${"a".repeat(60)}!` };
  await enterAnswer(
    page,
    card,
    JSON.stringify({ parameters: { type: "object", properties: { title } } }),
  );
  const time = await timeCheck(card);
  await page.close();
  return time;
}
