import Papa from "papaparse";
import { startServer } from "../../scripts/start-server";
import { exerciseWithId, expect, test as base } from "./test";
import { downloadedBy } from "./downloads";
import { check, enter, openExercise } from "./exercise";
import { SharedServer } from "./shared-server";

export { databaseOf } from "./shared-server";

export const PASSWORD = "correct horse battery";
export const lastPartOf = (link) => link.split("/").at(-1);
export const firstLinkOf = (server) => /\S+\/welcome\/\S+/.exec(server.printed)[0];

/** Calls an operation with a context's cookies, and fails the test if it is refused. */
export async function call({ request }, name, data = {}) {
  const response = await request.post(`/api/${name}`, { data });
  expect(response.status(), await response.text()).toBe(200);
  return response.json();
}

/** Each test has a server with an empty database to itself, and opens a browser for each person. */
export const test = base.extend({
  /** Starts a server for this test alone. Give `{}` if the test would leave a shared one unfit for the next. */
  serverOptions: [undefined, { option: true }],
  sharedServer: [
    async ({}, provide) => {
      const shared = new SharedServer();
      await provide(shared);
      await shared.stop();
    },
    { scope: "worker" },
  ],
  server: async ({ serverOptions, sharedServer }, provide) => {
    if (!serverOptions) return provide(await sharedServer.borrow());
    const server = await startServer(serverOptions);
    await provide(server);
    await server.stop();
  },
  person: async ({ browser, server, watch }, provide) => {
    const contexts = [];
    await provide(async (options = {}) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      contexts.push(context);
      watch(context, server.url);
      const page = await context.newPage();
      page.on("dialog", (dialog) => dialog.accept());
      return page;
    });
    for (const context of contexts) await context.close();
  },
});

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const link = (scope, name) => scope.getByRole("link", { name, exact: true });
export const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const rowOf = (page, name) => page.getByRole("row").filter({ hasText: name });

/** Fills a form's fields by their labels, once it can be sent, and sends it. */
export async function submit(scope, name, fields = {}) {
  await expect(button(scope, name)).toBeEnabled();
  for (const [label, value] of Object.entries(fields)) await field(scope, label).fill(value);
  await button(scope, name).click();
}

/** Sets up, without the forms, a class with one assignment. */
export async function createClass(page, server, exercises, terms = {}) {
  await call(page, "createAccount", {
    token: lastPartOf(firstLinkOf(server)),
    name: "Instructor",
    email: "owner@example.edu",
    password: PASSWORD,
  });
  const { goTo: home } = await call(page, "createClass", { name: "Tools 101", timeZone: "UTC" });
  const classId = lastPartOf(home);
  const items = exercises.map((exercise) => ({ exercise, points: 12 }));
  await call(page, "saveAssignment", {
    classId,
    title: "Homework",
    items,
    lateRule: "refuse",
    ...terms,
  });
  return { classId, home };
}

/** Creates a class, and opens the instructor's page of it. */
export async function openClass(page, server, exercises, terms) {
  const { classId, home } = await createClass(page, server, exercises, terms);
  await page.goto(home);
  const joinPath = new URL(await field(page, "Post this link").inputValue()).pathname;
  return { classId, home, joinPath };
}

export async function expectSaved(page) {
  await expect(page.locator(".delivery")).toHaveText("Saved", { timeout: 45_000 });
}

export async function join(page, joinPath, name) {
  await page.goto(joinPath);
  await submit(page, "Join", { "Your name": name });
  await expectSaved(page);
}

export async function solve(page, id, answer = exerciseWithId(id).solution) {
  const card = await openExercise(page, id);
  await enter(card, exerciseWithId(id), answer);
  await check(card);
  return card;
}

export const downloaded = (page, name) => downloadedBy(page, link(page, name));

export const cellsIn = (csv) => Papa.parse(csv, { skipEmptyLines: true }).data;

/** Reloads until the server's grading has reached the page. */
export async function expectInTime(page, locator, text) {
  await expect(async () => {
    await page.reload();
    await expect(locator).toContainText(text, { timeout: 1000 });
  }).toPass({ timeout: 30_000 });
}
