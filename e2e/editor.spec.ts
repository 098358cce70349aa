import { expectAccessible } from "./support/accessibility";
import { buttonOf, editorOf, openExercise, write } from "./support/exercise";
import { storedBy } from "./support/storage";
import { exerciseWithId, expect, test } from "./support/test";

const textOf = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");

test.beforeEach(async ({ page }) => {
  await page.goto("/workbench");
  await (await editorOf(page)).focus();
});

test("a definition typed key by key, closers and all, comes out as typed", async ({ page }) => {
  const tool = JSON.parse(exerciseWithId("calendar-event").solution);
  const text = JSON.stringify({ ...tool, description: 'Say "hi" :( it\'s {' }, null, 2);
  await page.keyboard.type(text.replace(/\n */g, "\n"));
  expect(await textOf(page)).toBe(text);
});

test("completion, search and messages work by keyboard, and are accessible", async ({ page }) => {
  await page.keyboard.type('{"name": "a b", "parameters": {"');
  await expect(page.locator(".cm-completionInfo")).toContainText("The kind of value");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await page.getByRole("option", { name: "object" }).click();
  expect(await textOf(page)).toBe('{"name": "a b", "parameters": {"type": "object"}}');

  await page.keyboard.press("ControlOrMeta+f");
  await page.keyboard.type("name");
  await page.locator(".cm-key", { hasText: "type" }).hover();
  await expect(page.locator(".cm-tooltip-hover")).toContainText("The kind of value");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.mouse.move(0, 0);

  await expect(page.locator(".cm-lintRange").first()).toBeVisible();
  await page.keyboard.press("F8");
  await expect(page.locator(".cm-tooltip-lint")).toBeVisible();
  await expectAccessible(page);
});

test("Format is one step of Undo, and says why when it cannot", async ({ page }) => {
  await page.keyboard.type("{'a':1.50}");
  await buttonOf(page, "Format").click();
  await expect.poll(() => textOf(page)).toBe("{'a': 1.50}");
  await page.keyboard.press("ControlOrMeta+z");
  expect(await textOf(page)).toBe("{'a':1.50}");
  await write(page.locator("main"), '{"a": ');
  await buttonOf(page, "Format").click();
  await expect(page.locator(".cm-panel")).toContainText("Not formatted. Line 1");
});

test("Undo does not reach back to what was shown before this draft", async ({ page }) => {
  const card = await openExercise(page, "calendar-event");
  await write(card, "name: mine");
  await expect.poll(() => storedBy(page)).toContain("name: mine");
  await page.reload();
  const editor = await editorOf(card);
  await expect(editor).toHaveText("name: mine");
  await editor.press("ControlOrMeta+z");
  await expect(editor).toHaveText("name: mine");
});

test("a text from another tab does not get the old text's underlines", async ({
  page,
  context,
}) => {
  await write(await openExercise(page, "calendar-event"), '{"name": ]');
  await expect(page.locator(".cm-lintRange")).toBeVisible();
  const other = await openExercise(await context.newPage(), "calendar-event");
  const marksOnArrival = page.waitForFunction(
    () =>
      document.querySelector(".cm-content").textContent.includes("another") && [
        document.querySelectorAll(".cm-lintRange").length,
      ],
  );
  await write(other, '{"name": "another", "parameters": {"type": "object"}}');
  expect(await (await marksOnArrival).jsonValue()).toEqual([0]);
});
