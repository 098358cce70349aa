import { buttonOf, check, enter, openExercise, write } from "./support/exercise";
import {
  exerciseWithId,
  expect,
  expectAccessible,
  PHONE,
  reloadOnceSaved,
  test,
} from "./support/test";

const workshop = exerciseWithId("calendar-event");
const review = {
  request: "Put lunch with the <b>design</b> team on Friday",
  consequence: "The model guesses a street address for the canteen",
  parameter: "location",
  wording: "Only a place that the user named, word for word. Omit it otherwise.",
};

test("two learners swap a definition and a review by link, over plain HTTP", async ({
  page,
  browser,
  baseURL,
  watch,
}) => {
  const origin = baseURL.replace("127.0.0.1", "classroom.test");
  const card = await openExercise(page, workshop.id, origin);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await write(
    card,
    workshop.alternatives[0].replace("notes: {", "location: {").replace("notes]", "location]"),
  );
  await check(card);
  await buttonOf(card, "Make a link").click();
  await buttonOf(card, "Copy").click();
  await expect(card.getByText("The link is selected.")).toBeVisible();

  const partnerContext = await browser.newContext(PHONE);
  watch(partnerContext);
  const partner = await partnerContext.newPage();
  await partner.goto(await card.getByLabel("Link for your partner").inputValue());
  await expect(partner.locator("pre")).toContainText("book_appointment");
  await buttonOf(partner, "Finish the review").click();
  await expect(partner.getByText("Write the words that a user would type.")).toBeVisible();
  await expect(partner.getByLabel("Link to send back")).toHaveCount(0);

  await enter(partner, { kind: "review" }, review);
  await partner.reload();
  await buttonOf(partner, "Finish the review").click();
  const reply = await partner.getByLabel("Link to send back").inputValue();
  await expectAccessible(partner);
  await partnerContext.close();

  await page.goto(reply);
  await expect(page.getByText(review.request)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Revise your definition" }).click();
  await expect(card.getByText(review.wording)).toBeVisible();

  await write(card, workshop.starter);
  await check(card);
  await reloadOnceSaved(page);
  await expect(card.getByText(review.wording)).toBeAttached();
  await expect(card.getByText(review.wording)).toBeHidden();
  await page.waitForLoadState("networkidle");
  await page.context().setOffline(true);
  await buttonOf(card, /Swap/).click();
  await expect(card.getByText(review.wording)).toBeVisible();
});

test("a link that was cut short says so", async ({ page }) => {
  await page.goto("/swap");
  await page.getByLabel("Your partner’s link").fill("http://somewhere.example/swap#v1.eJyrVkpJ");
  await buttonOf(page, "Open").click();
  await expect(page.getByText("This link is damaged")).toBeVisible();
});

async function makeLink(page, id) {
  const card = await openExercise(page, id);
  await write(card, exerciseWithId(id).solution);
  await check(card);
  await buttonOf(card, /Swap/).click();
  await buttonOf(card, "Make a link").click();
  return card.getByLabel("Link for your partner").inputValue();
}

test("a review can be about any tool of a set, and is shown in its own workshop alone", async ({
  page,
  browser,
  watch,
}) => {
  const link = await makeLink(page, "membership-tools");
  const partnerContext = await browser.newContext();
  watch(partnerContext);
  const partner = await partnerContext.newPage();
  const checkerLoaded = partner.waitForEvent("worker");
  await partner.goto(link);
  await checkerLoaded;
  await partnerContext.route("**/workers/grader.js", (route) => route.abort());
  const plan = await partner.getByRole("option", { name: /^new_plan of / }).textContent();
  await enter(partner, { kind: "review" }, { ...review, parameter: plan });
  await buttonOf(partner, "Finish the review").click();
  await page.goto(await partner.getByLabel("Link to send back").inputValue());
  await partnerContext.close();

  await page.getByRole("link", { name: "Revise your definition" }).click();
  await expect(page).toHaveURL(/exercises\/membership-tools$/);
  await buttonOf(page, /Swap/).click();
  await expect(page.getByText(`New wording for ${plan}`)).toBeVisible();
  await expect(page.getByText(/The reviewed version of .*pause_membership/)).toBeVisible();

  await makeLink(page, workshop.id);
  await expect(page.getByText("Review 1")).toHaveCount(0);
});

test("a reviewer's own link is not filed as their partner's unless they ask", async ({ page }) => {
  await page.goto(await makeLink(page, workshop.id));
  await enter(page, { kind: "review" }, review);
  await buttonOf(page, "Finish the review").click();
  const reply = await page.getByLabel("Link to send back").inputValue();
  await page.getByLabel("What the model would do").fill("It was changed after the link was made");

  await page.goto(reply);
  await expect(page.getByRole("heading", { name: "Your review" })).toBeVisible();
  await expect(page.getByText(review.consequence)).toBeVisible();
  await makeLink(page, workshop.id);
  await expect(page.getByText("Review 1")).toHaveCount(0);

  await page.goto(reply);
  await buttonOf(page, "Keep it with my workshop").click();
  await page.getByRole("link", { name: "Revise your definition" }).click();
  await buttonOf(page, "Remove this review").click();
  await expect(page.getByText(review.wording)).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expect(page.getByText(review.wording)).toBeVisible();
});
