import { check, openExercise, write } from "./support/exercise";
import { exerciseWithId, expect, expectAccessible, test } from "./support/test";

const toolWith = (properties) =>
  JSON.stringify({ name: "create_event", parameters: { type: "object", properties } });
const duration = { type: "integer", description: "In minutes" };

test("an absurd call gets through until the schema stops it, and a broken answer loses nothing", async ({
  page,
}) => {
  const card = await openExercise(page, "calendar-event");
  const panel = card.locator(".live-calls");
  const firstRow = panel.getByRole("listitem").first();
  await write(card, toolWith({ duration }));
  await expect(firstRow).toContainText("A duration of -30 gets through");
  await firstRow.locator("summary").click();
  await firstRow.getByRole("button", { name: "Edit this call" }).click();
  await expect(panel.getByRole("status")).toHaveText("Accepted.");

  await write(card, "{ ]");
  await expect(panel).toContainText("Out of date");
  await expect(firstRow).toContainText("gets through");
  await expectAccessible(page);

  await write(card, toolWith({ duration: { ...duration, minimum: 1 } }));
  await expect(firstRow).toContainText("is refused: it must be at least 1");
  await expect(panel.getByLabel("Try a call")).toHaveValue('{"duration": -30}');
  await expect(panel.getByRole("status")).toContainText("Refused");
  await expect(card.locator(".summary")).toHaveAttribute("data-round", "0");
});

test("the calls come back after a lost connection and after a runaway pattern", async ({
  page,
}) => {
  const { id, solution } = exerciseWithId("calendar-event");
  await page.route("**/workers/grader.js", (route) =>
    route.fulfill({ contentType: "text/html", body: "Sign in to this network" }),
  );
  const card = await openExercise(page, id);
  await expect(card.locator(".live-calls")).toContainText("could not be loaded");
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(card.locator(".live-calls")).toContainText("Calls appear here");

  const title = { type: "string", pattern: "^(a+)+$", default: `${"a".repeat(60)}!` };
  await write(card, toolWith({ title }));
  await expect(card.locator(".live-calls")).toContainText("stopped");
  await write(card, solution);
  await expect(await check(card)).toContainText("Passed.");
  await expect(card.locator(".live-calls")).toContainText("none goes wrong");
});
