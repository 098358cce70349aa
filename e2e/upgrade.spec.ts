/** Each folder of e2e/stored is what some version wrote. None is ever edited or removed. */
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import Database from "libsql";
import { sqliteFileIn } from "../lib/server/db/sqlite";
import { startServer } from "../scripts/start-server";
import { button, call, expectSaved, field, PASSWORD, test as base } from "./support/classes";
import { downloadedBy, upload } from "./support/downloads";
import { editorOf, openExercise } from "./support/exercise";
import { expect } from "./support/test";

const VERSIONS = readdirSync("e2e/stored").filter((name) => !name.endsWith(".ts"));

/** All but the counts of recent requests, which expire within the hour. */
function tablesIn(file) {
  const database = new Database(file);
  const names = database
    .prepare("select name from sqlite_master where type = 'table' and name != 'throttle'")
    .pluck()
    .all();
  const tables = names.map((name) => [name, database.prepare(`select * from "${name}"`).all()]);
  database.close();
  return tables;
}

for (const version of VERSIONS) {
  const stored = (name) => path.join("e2e/stored", version, name);
  const json = (name) => JSON.parse(readFileSync(stored(name), "utf8"));
  const expected = json("expected.json");

  const test = base.extend({
    server: async ({}, provide, testInfo) => {
      const folder = testInfo.outputPath();
      copyFileSync(stored("toolwright.db"), sqliteFileIn(folder));
      const server = await startServer({ env: { TOOLWRIGHT_DATA: folder } });
      await provide(server);
      await server.stop();
    },
    returning: ({ person, server }, provide) =>
      provide((name) =>
        person({ storageState: { cookies: [], origins: [{ origin: server.url, ...json(name) }] } }),
      ),
  });

  async function expectProgress(page) {
    await expect(page.getByText(`${expected.done} of`).first()).toContainText("exercises done");
    const { records } = JSON.parse(await downloadedBy(page, button(page, "Export")));
    // An export may hold more than it did, such as the place of a failed line.
    for (const old of json("progress.json").records)
      expect(records.find(({ type, id }) => type === old.type && id === old.id)).toMatchObject(old);
    const card = await openExercise(page, "calendar-event");
    await expect(await editorOf(card)).toContainText(expected.tool);
    await expect(card).toContainText(expected.review);
  }

  async function expectBench(page) {
    await expect(button(page, "Calls (1 failing)")).toBeVisible();
    await button(page, "Share").click();
    const file = await downloadedBy(page, button(page, "With tests and settings"));
    expect(JSON.parse(file)).toMatchObject(json("workbench.json"));
  }

  async function expectExperiment(page) {
    await expect(field(page, "Request 1")).toHaveValue(json("experiment.json").requests[0].text);
    const file = await downloadedBy(page, button(page, "Download the experiment"));
    expect(JSON.parse(file)).toMatchObject(json("experiment.json"));
  }

  test.describe(`what ${version} stored`, () => {
    test.use({ expectedErrors: /Failed to load resource/ });

    test("the database keeps every row, its password and its marks", async ({
      server,
      person,
    }, testInfo) => {
      copyFileSync(stored("toolwright.db"), testInfo.outputPath("before.db"));
      const after = new Map(tablesIn(sqliteFileIn(server.env.TOOLWRIGHT_DATA)));
      for (const [name, rows] of tablesIn(testInfo.outputPath("before.db")))
        expect(after.get(name), name).toEqual(
          expect.arrayContaining(rows.map((row) => expect.objectContaining(row))),
        );
      const instructor = await person();
      await call(instructor, "signIn", { email: "owner@example.edu", password: PASSWORD });
      const grades = await instructor.request.get(
        `/api/exportGrades?classId=${expected.classId}&form=plain`,
      );
      expect(await grades.text()).toBe(expected.grades);
    });

    test("a student's link works, and what their browser had not sent arrives", async ({
      person,
      returning,
    }) => {
      for (const page of [await returning("student-browser.json"), await person()]) {
        await page.goto(expected.personalLink);
        await page.getByRole("main").getByRole("button").first().click();
        await page.waitForURL(`/class/${expected.classId}`);
        await expectSaved(page);
        await expect(await editorOf(await openExercise(page, "calendar-event"))).toHaveText(
          "an unsent draft",
        );
        await page.goto(`/class/${expected.classId}/review/${expected.roundId}`);
        await expect(page.getByRole("main")).toContainText(expected.tool);
      }
    });

    test("a learner's browser has its progress, workbench and lab", async ({ returning }) => {
      const page = await returning("learner-browser.json");
      await page.goto("/progress");
      await expectProgress(page);
      await page.goto("/workbench");
      await expectBench(page);
      await page.goto("/lab");
      await expectExperiment(page);
      await expect(button(page, "All answered")).toBeVisible();
    });

    test("downloaded files open", async ({ person }) => {
      const page = await person();
      await page.goto("/progress");
      await upload(page.getByLabel("Import"), stored("progress.json"));
      await expectProgress(page);
      await page.goto("/workbench");
      await upload(page.getByLabel("Open a file"), stored("workbench.json"));
      await expectBench(page);
      await page.goto("/lab");
      await upload(page.getByLabel("Open a file"), stored("experiment.json"));
      await expectExperiment(page);
    });

    test("links open", async ({ person }) => {
      const page = await person();
      await page.goto(expected.swapLink);
      await expect(page.locator("pre")).toContainText(expected.tool);
      await page.goto(expected.workbenchLink);
      await expectBench(page);
      await page.goto(expected.reviewLink);
      await expect(page.getByText(expected.review)).toBeVisible();
    });
  });
}
