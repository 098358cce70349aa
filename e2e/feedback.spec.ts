import { storedBy } from "./support/storage";
import {
  buttonOf,
  check,
  editorOf,
  enter,
  openExercise,
  verdictOf,
  write,
} from "./support/exercise";
import { exerciseWithId, expect, test } from "./support/test";

const workshop = exerciseWithId("calendar-event");

test("cards and steps are dragged with the mouse, for partial credit", async ({ page }) => {
  const match = await openExercise(page, "fields-to-purposes");
  const drag = (card, piece, slot) =>
    card
      .locator(`[data-piece="${piece}"]`)
      .dragTo(card.locator(`[data-slot="${slot}"]`), { steps: 8 });
  await expect(match.locator("[data-dragging]").first()).toBeAttached();
  await drag(match, "name", "lookup");
  await drag(match, "enum", "choosing");
  // dnd-kit swallows clicks, Enter's too, for 50 ms after a drop. The page's timers keep their order.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 50)));
  await expect(await check(match)).toContainText("20%");
  await expect(match.locator('[data-slot="choosing"]')).toContainText("Not yet");

  const { id, starter } = exerciseWithId("cycle-in-order");
  const order = await openExercise(page, id);
  await expect(order.locator("[data-dragging]").first()).toBeAttached();
  await drag(order, starter[2], starter[0]);
  await expect(order.locator(".piece").first()).toHaveAttribute("data-piece", starter[2]);
});

test("a wrong schema is shown the calls that it gets wrong, then hints, then the solution", async ({
  page,
}) => {
  const exercise = exerciseWithId("mend-the-wrapper");
  const card = await openExercise(page, exercise.id);
  await write(card, exercise.solution.replace('"enum": ["latest", "history"],', ""));
  await expect(await check(card)).toContainText("Not yet.");
  await expect(card.locator('[data-check="detail"]')).toContainText('"detail": "full"');
  await expect(card.locator('[data-check="detail"]')).toContainText(
    "Yours accepts this one, and should not, because",
  );

  await buttonOf(card, "Hint").click();
  await expect(card.locator(".hint")).toHaveCount(1);
  await buttonOf(card, "Hint 1/3").click();
  await expect(card.locator(".hint")).toHaveCount(2);

  await buttonOf(card, "Solution").click();
  await expect(card.getByRole("group", { name: "Solution" })).toContainText(
    /A solution[^]*"enum"[^]*Yours/,
  );
});

test("a pasted Python dict is named as such and shown as JSON", async ({ page }) => {
  const exercise = exerciseWithId("mend-the-wrapper");
  const card = await openExercise(page, exercise.id);
  await enter(card, exercise, exercise.alternatives[0]);
  await card.getByText("Read as Python").click();
  await expect(card.locator(".reading")).toContainText('"additionalProperties": false');
});

test("broken text is underlined and located, and is no attempt", async ({ page }) => {
  const card = await openExercise(page, workshop.id);
  await write(card, '{\n"name": "create_event",\n"name": "add_event"\n}');
  await expect(card.locator(".cm-lintRange-error")).toHaveText('"name"');
  await expect(await check(card)).toContainText("Line 3, column 1: name appears twice");
  await page.goto("/progress");
  await expect(page.getByText("Nothing is waiting.")).toBeVisible();
});

test("a finding is underlined in place, and markup in an answer stays text", async ({ page }) => {
  const card = await openExercise(page, workshop.id);
  await write(card, workshop.solution.replace("create_event", "<img src=x onerror=alert(1)>"));
  await check(card);
  await expect(card.locator(".cm-lintRange").first()).toContainText("<img src=x");
  await expect(card.locator('[data-check="name"]')).toContainText(
    "<img src=x onerror=alert(1)> is not snake_case",
  );
  await expect(card.locator("img[src=x]")).toHaveCount(0);
});

test("a line about prose can be overruled, and then shows as self-assessed", async ({ page }) => {
  const card = await openExercise(page, workshop.id);
  await write(card, workshop.solution.replace(/Returns[^.]*\. /, ""));
  await expect(await check(card)).toContainText("Not yet.");
  await card.getByLabel("The checker misread me").check();
  await expect(verdictOf(card)).toContainText("Passed, self-assessed.");
  await page.goto("/progress");
  await expect(page.getByText("Self-assessed", { exact: true })).toBeVisible();
});

const withParameter = (parameter, rest = {}) =>
  JSON.stringify({
    name: "create_event",
    parameters: { type: "object", properties: { title: parameter }, ...rest },
  });
const doubling = (index) => [
  `d${index}`,
  { allOf: [{ $ref: `#/$defs/d${index + 1}` }, { $ref: `#/$defs/d${index + 1}` }] },
];
const $defs = {
  ...Object.fromEntries(Array.from({ length: 45 }, (_, index) => doubling(index))),
  d45: { type: "string" },
};

for (const [name, answer, message] of [
  [
    "a runaway pattern",
    withParameter({ type: "string", pattern: "^(a+)+$", default: `${"a".repeat(60)}!` }),
    "Checking was stopped",
  ],
  [
    "a runaway $ref",
    withParameter({ $ref: "#/$defs/d0", default: "a" }, { $defs }),
    "Checking was stopped",
  ],
  ["a huge answer", withParameter({ description: "word ".repeat(14_000) }), "limit of 64 kB"],
  ["a deep answer", `${"[".repeat(65)}${"]".repeat(65)}`, "limit of 64 levels"],
]) {
  test(`${name} ends in a message, and the draft and the page live on`, async ({ page }) => {
    const card = await openExercise(page, workshop.id);
    await write(card, answer);
    await expect(await check(card)).toContainText(message);
    expect(await storedBy(page)).toContain(JSON.stringify(answer));

    await write(card, workshop.solution);
    await expect(await check(card)).toHaveText("Passed.");
  });
}

test.describe(() => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test("a checker that cannot load says so, and works on the next try", async ({
    page,
    context,
  }) => {
    await context.route("**/workers/**", (route) => route.abort());
    const card = await openExercise(page, workshop.id);
    await write(card, workshop.solution);
    await expect(await check(card)).toContainText("could not be loaded");
    await expect(await editorOf(card)).toContainText("create_event");
    await context.unrouteAll();
    await expect(await check(card)).toHaveText("Passed.");
  });
});
