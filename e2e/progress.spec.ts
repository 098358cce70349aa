import { upload } from "./support/downloads";
import { BREAK_STORAGE } from "./support/storage";
import {
  buttonOf,
  cardOf,
  check,
  editorOf,
  enter,
  openExercise,
  verdictOf,
  write,
} from "./support/exercise";
import { exerciseWithId, expect, expectAccessible, test } from "./support/test";

const call = exerciseWithId("call-the-weather");
const choice = exerciseWithId("name-mismatch");

async function solve(page, exercise) {
  const card = await openExercise(page, exercise.id);
  await enter(card, exercise, exercise.solution);
  await expect(await check(card)).toHaveText("Passed.");
  return card;
}

test("a draft, its verdict and its hints survive a reload and a closed tab", async ({
  page,
  context,
}) => {
  const card = await openExercise(page, call.id);
  await write(card, call.mistakes[0].answer);
  await check(card);
  await buttonOf(card, "Hint").click();
  await page.reload();
  await expect(verdictOf(card)).toContainText("Not yet.");
  await expect(card.locator(".hint")).toHaveCount(1);

  await write(card, "half a thought");
  await page.close();
  const reopened = await openExercise(await context.newPage(), call.id);
  await expect(await editorOf(reopened)).toHaveText("half a thought");
});

test("two tabs show each other's work and lose none of it", async ({ page, context }) => {
  const other = await context.newPage();
  const [first, second] = [await openExercise(page, call.id), await openExercise(other, call.id)];
  await write(first, "typed in the first tab");
  await expect(await editorOf(second)).toHaveText("typed in the first tab");

  await solve(other, choice);
  await write(first, call.solution);
  await check(first);
  await other.goto("/progress");
  await expect(other.getByText(/^2 of \d+ exercises done\./)).toBeVisible();
});

test("Resume returns to the place, and the code language is remembered", async ({ page }) => {
  await page.goto("/lessons/anatomy");
  await page.getByText("Python", { exact: true }).first().click();
  await cardOf(page, "enum-critical").evaluate((card) => card.scrollIntoView());
  await expect(page.locator('a[aria-current="location"]:visible')).toHaveText(
    "What an enum guarantees",
  );

  await page.goto("/");
  await page.getByRole("link", { name: "Resume lesson 2" }).click();
  await expect(cardOf(page, "enum-critical")).toBeInViewport();
  await expect(page.locator('[data-language="python"]')).toHaveCount(2);
  await expect(page.locator('[data-language="ts"]')).toHaveCount(0);
});

test("what was missed is listed until it is passed", async ({ page }) => {
  await check(await openExercise(page, choice.id));
  await page.goto("/progress");
  await page
    .getByRole("region", { name: "To try again" })
    .getByRole("link", { name: choice.title })
    .click();
  await enter(cardOf(page, choice.id), choice, choice.solution);
  await check(cardOf(page, choice.id));
  await page.goto("/progress");
  await expect(page.getByText("Nothing is waiting.")).toBeVisible();
});

test("starting over sets the draft aside", async ({ page }) => {
  const card = await openExercise(page, call.id);
  await write(card, "an hour of work");
  await buttonOf(card, "Start over").click();
  await expect(await editorOf(card)).toContainText('"arguments": {}');
  await card.getByText("Earlier answers").click();
  await buttonOf(card, "Restore").click();
  await expect(await editorOf(card)).toHaveText("an hour of work");
});

test("progress is exported, reset and imported, and a wrong file changes nothing", async ({
  page,
}) => {
  await solve(page, call);
  await page.goto("/progress");
  await expect(page.getByText(/^1 of \d+ exercises done\./)).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    buttonOf(page, "Export").click(),
  ]);

  page.once("dialog", (dialog) => dialog.accept());
  await buttonOf(page, "Reset progress").click();
  await expect(page.getByText(/^0 of \d+ exercises done\./)).toBeVisible();

  await upload(page.getByLabel("Import"), "package.json");
  await expect(page.getByText("This is not a progress file.")).toBeVisible();
  await upload(page.getByLabel("Import"), await download.path());
  await expect(page.getByText(/^1 of \d+ exercises done\./)).toBeVisible();
  await expect(await editorOf(await openExercise(page, call.id))).toContainText("Lisbon");
});

for (const [state, sabotage] of Object.entries(BREAK_STORAGE)) {
  test(`with storage ${state} the course works, says so, and can still export`, async ({
    page,
  }) => {
    await page.addInitScript(sabotage);
    await solve(page, choice);
    await expect(page.getByText(`storage is ${state}`)).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("link", { name: "Export it" }).click();
    await expect(page.getByText(/^1 of \d+ exercises done\./)).toBeVisible();
  });
}

test("a long draft gets its editor while only its start is in view", async ({ page }) => {
  await write(await openExercise(page, call.id), "line\n".repeat(200));
  const card = await openExercise(page, call.id);
  await expect(card.locator(".cm-content")).toContainText("line");
});
