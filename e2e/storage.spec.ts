/** Second tabs, second devices and the next person at the computer. */
import {
  button,
  call,
  expectSaved,
  field,
  join,
  lastPartOf,
  link,
  openClass,
  submit,
  test,
} from "./support/classes";
import { editorOf, openExercise, write } from "./support/exercise";
import { BREAK_STORAGE } from "./support/storage";
import { expect, expectAccessible } from "./support/test";

const WORKSHOP = "calendar-event";
const TOOL = '{"name": "ping", "description": "Pings a host."}';

test.use({ expectedErrors: /Failed to load resource/ });

const cutOff = (page) => page.context().route("**/api/**", (route) => route.abort());
async function reconnect(page) {
  await page.context().unroute("**/api/**");
  await page.evaluate(() => dispatchEvent(new Event("online")));
}

async function secondTab(page, path = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(path);
  return tab;
}

async function signOut(page) {
  await page.goto("/sign-out");
  await submit(page, "Sign out");
  await page.waitForURL("/class");
}

async function circleWithReview(person) {
  const [creator, colleague] = [await person(), await person()];
  const { goTo } = await call(creator, "openCircle", { title: "Team", name: "Ada", text: TOOL });
  await creator.goto(goTo);
  await colleague.goto(await field(creator, "Link for colleagues").inputValue());
  await submit(colleague, "Join", { "Your name": "Bo" });
  const personalLink = await colleague.getByLabel("Your personal link").inputValue();
  await submit(colleague, "Review the next one");
  await expect(button(colleague, "Submit the review")).toBeEnabled();
  async function anotherDevice(path) {
    const device = await person();
    await call(device, "followPersonalLink", { token: lastPartOf(personalLink) });
    await device.goto(path);
    return device;
  }
  return { colleague, anotherDevice, circle: goTo };
}

const draftState = (page) => page.locator(".draft-state");
const wordingOn = (page) => page.getByLabel("Your description for it");

test("two offline tabs keep each other's parts of a review", async ({ person }) => {
  const { colleague: first, anotherDevice } = await circleWithReview(person);
  const second = await secondTab(first);
  await expect(draftState(second)).toHaveText("Draft saved");
  await cutOff(first);
  for (const [index, tab] of [first, second].entries()) {
    await tab
      .getByRole("button", { name: /^Comment on/ })
      .first()
      .click();
    await tab
      .getByRole("textbox", { name: /^Comment on/ })
      .nth(index)
      .fill(`From tab ${index}`);
    await expect(draftState(tab)).toHaveText("Draft not saved yet");
  }
  await first.close();
  await reconnect(second);
  await expect(draftState(second)).toHaveText("Draft saved");
  const comments = (await anotherDevice(second.url())).getByRole("textbox", {
    name: /^Comment on/,
  });
  await expect(comments).toHaveText(["From tab 0", "From tab 1"]);
});

test("a circle's older offline draft is set aside, and the newer stays", async ({ person }) => {
  const { colleague: phone, anotherDevice, circle } = await circleWithReview(person);
  await phone.goto(circle);
  await expect(draftState(phone)).toHaveText("Draft saved");
  await cutOff(phone);
  await write(phone.getByRole("main"), "a stub");
  await phone.goto("/glossary");
  const laptop = await anotherDevice(circle);
  await expect(draftState(laptop)).toHaveText("Draft saved");
  await write(laptop.getByRole("main"), "the whole definition");
  await expect(draftState(laptop)).toHaveText("Draft saved");

  await reconnect(phone);
  await phone.goto(circle);
  await expect(await editorOf(phone.getByRole("main"))).toHaveText("the whole definition");
  await phone.getByText("Earlier answers (1)").click();
  await button(phone, "Restore").click();
  await expect(await editorOf(phone.getByRole("main"))).toHaveText("a stub");
});

test("a review that neither the browser nor the server has says so, and outlasts a link", async ({
  person,
}) => {
  const { colleague: page } = await circleWithReview(person);
  await page.evaluate(BREAK_STORAGE.full);
  await cutOff(page);
  await wordingOn(page).fill("Precious words");
  await expect(page.getByText("This browser cannot keep it")).toBeVisible();
  await expect(page.getByText("storage is full")).toBeVisible();
  await link(page, "Glossary").click();
  await expect(page).toHaveURL(/glossary/);
  await page.goBack();
  await expect(wordingOn(page)).toHaveValue("Precious words");
});

test("the next student gets nothing of the last one's, who finds it all again", async ({
  person,
  server,
}) => {
  const { joinPath } = await openClass(await person(), server, [WORKSHOP]);
  const page = await person();
  await join(page, joinPath, "Eve");
  const evesLink = await field(page, "Your personal link").inputValue();
  const lesson = await secondTab(page, "/lessons/anatomy");
  await field(lesson, "Add a comment").fill("Half a thought");
  await page.goto("/workbench");
  await write(page.getByRole("main"), "eve's tools");
  await page.goto("/sign-out");
  await expect(page.getByText("on the workbench and in the lab (1 piece)")).toBeVisible();
  await signOut(page);

  await join(lesson, joinPath, "Fay");
  await lesson.goto("/lessons/anatomy");
  await expect(field(lesson, "Add a comment")).toBeEnabled();
  await expect(field(lesson, "Add a comment")).toHaveValue("");
  await lesson.goto("/workbench");
  await expect(await editorOf(lesson.getByRole("main"))).not.toContainText("eve's");
  await page.close();
  await signOut(lesson);

  await lesson.goto(evesLink);
  await submit(lesson, "Continue as Eve");
  await expectSaved(lesson);
  await lesson.goto("/workbench");
  await expect(await editorOf(lesson.getByRole("main"))).toHaveText("eve's tools");
  await lesson.goto("/lessons/anatomy");
  await expect(field(lesson, "Add a comment")).toHaveValue("Half a thought");
});

test("a comment that is posted offline waits, and arrives once", async ({ person, server }) => {
  const { joinPath } = await openClass(await person(), server, [WORKSHOP]);
  const page = await person();
  await join(page, joinPath, "Eve");
  await page.goto("/lessons/anatomy");
  await expectSaved(page);
  await cutOff(page);
  await submit(page, "Post", { "Add a comment": "Why snake case?" });
  await page.reload();
  await expect(page.locator("#comments")).toContainText(/Why snake case\?.*Not sent yet/);
  await expectAccessible(page);
  await reconnect(page);
  await expect(page.locator(".comments li")).toHaveText([/Eve.*Why snake case\?/]);
  await expect(page.getByText("Not sent yet")).toHaveCount(0);
});

test("work that the server refuses can be deleted, and the bar recovers", async ({
  person,
  server,
}) => {
  const { joinPath } = await openClass(await person(), server, [WORKSHOP]);
  const page = await person();
  await join(page, joinPath, "Eve");
  const card = await openExercise(page, WORKSHOP);
  await write(card, "word ".repeat(60_000));
  await button(card, "Start over").click();
  await expect(page.locator(".delivery")).toHaveText("Not all saved");
  await button(page, "delete it").click();
  await expectSaved(page);
});

test("deleting a refused draft brings back the one that the server has", async ({
  person,
  server,
}) => {
  const { joinPath } = await openClass(await person(), server, [WORKSHOP]);
  const page = await person();
  await join(page, joinPath, "Eve");
  const card = await openExercise(page, WORKSHOP);
  await write(card, "my real work");
  await expectSaved(page);
  await write(card, "word ".repeat(60_000));
  await button(page, "delete it").click();
  await expect(await editorOf(card)).toHaveText("my real work");
});

test("a clash is announced where it happens, and not on the next new device", async ({
  person,
  server,
}) => {
  const { joinPath } = await openClass(await person(), server, [WORKSHOP]);
  const [phone, laptop, lab] = [await person(), await person(), await person()];
  await join(phone, joinPath, "Eve");
  const token = lastPartOf(await field(phone, "Your personal link").inputValue());
  const card = await openExercise(phone, WORKSHOP);
  await expectSaved(phone);
  await cutOff(phone);
  await laptop.goto((await call(laptop, "followPersonalLink", { token })).goTo);
  await expectSaved(laptop);
  await write(await openExercise(laptop, WORKSHOP), "on the laptop");
  await expectSaved(laptop);
  await write(card, "on the phone");
  await reconnect(phone);
  await expect(phone.locator(".class-bar")).toContainText("had a different draft");

  await lab.goto((await call(lab, "followPersonalLink", { token })).goTo);
  await expectSaved(lab);
  await expect(lab.locator(".class-bar")).not.toContainText("had a different draft");
});

test("a grading that is not ready is asked for more than once", async ({ person, server }) => {
  const { joinPath } = await openClass(await person(), server, [WORKSHOP]);
  const page = await person();
  await join(page, joinPath, "Eve");
  let asked = 0;
  await page.route("**/api/sync", async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, isGrading: asked === 0 } });
    asked += 1;
  });
  await page.goto("/glossary");
  await expect.poll(() => asked).toBeGreaterThan(2);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("what version 0.1.0 left unsent does not replace newer words", async ({ person }) => {
  const { colleague: page } = await circleWithReview(person);
  await wordingOn(page).fill("Newer words");
  await page.evaluate(
    (key) => localStorage.setItem(key, '{"v": 1, "value": {"wording": "A stub"}}'),
    `toolwright-unsent/review/${lastPartOf(page.url())}`,
  );
  await page.reload();
  await expect(wordingOn(page)).toHaveValue("A stub\n\nNewer words");
});

test("an editor takes no typing until storage has been read", async ({ person }) => {
  const page = await person();
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (...input) => Object.assign(open(...input), { addEventListener() {} });
  });
  await page.goto(`/exercises/${WORKSHOP}`);
  const editor = page.locator(".cm-content");
  await editor.focus();
  await page.keyboard.insertText("too early");
  await expect(editor).not.toContainText("too early");
});

test("one person works for two classes in two tabs", async ({ person, server }) => {
  const [instructor, first] = [await person(), await person()];
  const { joinPath } = await openClass(instructor, server, [WORKSHOP]);
  await instructor.goto(
    (await call(instructor, "createClass", { name: "Next", timeZone: "UTC" })).goTo,
  );
  await join(first, joinPath, "Eve");
  await link(first, "Glossary").click();
  await expect(first).toHaveURL(/glossary/);
  const second = await first.context().newPage();
  await join(second, await field(instructor, "Post this link").inputValue(), "Eve");
  await openExercise(second, WORKSHOP);
  // This page was made before the second class was joined.
  await first.goBack();
  await expect(first.getByRole("heading", { name: "Tools 101" })).toBeVisible();

  const tabs = { "Tools 101": first, Next: second };
  for (const [name, tab] of Object.entries(tabs)) {
    await write(await openExercise(tab, WORKSHOP), `For ${name}`);
    await expectSaved(tab);
  }
  for (const [name, tab] of Object.entries(tabs)) {
    await expect(await editorOf(await openExercise(tab, WORKSHOP))).toHaveText(`For ${name}`);
    await expect(tab.locator(".class-bar .who")).toHaveText(`Eve · ${name}`);
  }
});
