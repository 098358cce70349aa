/** Each folder of e2e/stored is what some version wrote. None is ever edited or removed. */
import { copyFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import Database from "libsql";
import { parseRecord } from "../lib/browser/database";
import { backUp, restore } from "../lib/server/db/backup";
import { columnsInSqlite } from "../lib/server/db/backup/tables";
import { openDatabase } from "../lib/server/db/open";
import { sqliteFileIn } from "../lib/server/db/sqlite";
import { settingsFrom } from "../lib/server/settings";
import { DATABASE_KINDS, scratchStorage } from "../scripts/scratch-storage";
import { startServer } from "../scripts/start-server";
import { startLms } from "./lms";
import { button, call, expectSaved, field, PASSWORD, test as base } from "./support/classes";
import { downloadedBy, upload } from "./support/downloads";
import { editorOf, openExercise } from "./support/exercise";
import { expect } from "./support/test";

const VERSIONS = readdirSync("e2e/stored").filter((name) => !name.endsWith(".ts"));

function tablesIn(file) {
  const database = new Database(file);
  const names = database
    .prepare("select name from sqlite_master where type = 'table'")
    .pluck()
    .all();
  const tables = names.map((name) => [name, database.prepare(`select * from "${name}"`).all()]);
  database.close();
  return tables;
}

/** The LMS that a database names stopped long ago, and another program may have its port. */
function moveLms(file, from, to) {
  const database = new Database(file);
  for (const { table, name, type } of columnsInSqlite(database))
    if (table.startsWith("lti") && type.toLowerCase() === "text")
      database.prepare(`update "${table}" set "${name}" = replace("${name}", ?, ?)`).run(from, to);
  database.close();
}

async function follow(page, personalLink, home) {
  await page.goto(personalLink);
  await page.getByRole("main").getByRole("button").first().click();
  await page.waitForURL(home);
}

async function gradesOf(page, account, classId) {
  await call(page, "signIn", account);
  return (await page.request.get(`/api/exportGrades?classId=${classId}&form=plain`)).text();
}

for (const version of VERSIONS) {
  const stored = (name) => path.join("e2e/stored", version, name);
  const json = (name) => JSON.parse(readFileSync(stored(name), "utf8"));
  const expected = json("expected.json");

  const { everyTable, unsent } = expected;

  const test = base.extend({
    server: async ({}, provide, testInfo) => {
      const folder = testInfo.outputPath();
      copyFileSync(stored("toolwright.db"), sqliteFileIn(folder));
      const lms = await startLms();
      lms.failNext("token", { status: 503, times: Infinity });
      if (everyTable) moveLms(sqliteFileIn(folder), everyTable.lms.url, lms.url);
      const server = await startServer({ env: { TOOLWRIGHT_DATA: folder } });
      await provide(server);
      await server.stop();
      await lms.stop();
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
    if (!expected.unfinishedReview) return;
    await page.goto(expected.swapLink);
    await expect(page.locator('[name="request"]')).toHaveValue(expected.unfinishedReview);
    await page.goto("/practice");
    await expect(page.locator(".session-place")).toContainText("Question 2 of");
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

    // No server runs, since one would delete what has expired and work through its queues.
    for (const kind of DATABASE_KINDS)
      test(`every row survives a restore into ${kind} and its migration`, async ({}, testInfo) => {
        const { env, discard } = await scratchStorage(kind);
        const [settings, file] = [settingsFrom(env), testInfo.outputPath("migrated.backup")];
        try {
          expect(await restore(settings, stored("toolwright.db"))).toEqual([]);
          await (await openDatabase(settings)).destroy();
          await backUp(settings, file);
        } finally {
          await discard();
        }
        const after = new Map(tablesIn(file));
        for (const [name, rows] of tablesIn(stored("toolwright.db")))
          expect(after.get(name), name).toEqual(
            expect.arrayContaining(rows.map((row) => expect.objectContaining(row))),
          );
      });

    test("the database keeps its password and its marks", async ({ person }) => {
      const account = { email: "owner@example.edu", password: PASSWORD };
      expect(await gradesOf(await person(), account, expected.classId)).toBe(expected.grades);
    });

    if (everyTable)
      test("a class with one of everything opens for its staff and students", async ({
        person,
      }) => {
        const { classId, staff, grades, examId, exerciseId, lms } = everyTable;
        const [instructor, assistant, student] = [await person(), await person(), await person()];
        expect(await gradesOf(instructor, staff.instructor, classId)).toBe(grades);
        await instructor.goto(`/teach/${classId}/lms`);
        await expect(instructor.getByRole("main")).toContainText(lms.courseTitle);
        const { keys } = await (await instructor.request.get("/lti/jwks")).json();
        expect(keys).toContainEqual(expect.objectContaining(lms.key));
        const exported = await call(instructor, "exportExercises", { exerciseIds: [exerciseId] });
        expect(exported.content).toBe(readFileSync(stored("exercise.yaml"), "utf8"));

        await call(assistant, "signIn", staff.assistant);
        await assistant.goto(`/teach/${classId}/gradebook`);
        await expect(assistant.getByRole("main")).toContainText("Alder Finch");
        await expect(assistant.getByRole("main")).not.toContainText("Zoë");

        await follow(student, everyTable.personalLink, `/class/${classId}`);
        await student.goto(`/class/${classId}/graded/${examId}`);
        await expect(student.getByRole("list", { name: "Your tries" })).toHaveCount(2);
        const member = await person();
        await follow(member, everyTable.circleLink, /\/circle\//);
        await expect(member.getByRole("main")).toContainText("ping");
      });

    if (unsent)
      test("what was handed in and posted offline arrives", async ({ person, returning }) => {
        const [old, fresh] = [await returning("offline-browser.json"), await person()];
        for (const page of [old, fresh]) {
          await follow(page, unsent.personalLink, `/class/${expected.classId}`);
          await expectSaved(page);
        }
        await fresh.goto(unsent.quizPath);
        await expect(fresh.locator("article.exercise")).toContainText("1 try left");
        await fresh.goto("/lessons/anatomy");
        await expect(fresh.locator(".comments")).toContainText(unsent.posted);
        await old.goto("/lessons/anatomy");
        await expect(field(old, "Add a comment")).toHaveValue(unsent.typed);
      });

    // Version 0.1.0 kept its records elsewhere, and they change as they are moved.
    const records = readdirSync(stored(""))
      .filter((name) => name.endsWith("-browser.json"))
      .flatMap((name) => json(name).indexedDB ?? [])
      .filter(({ name }) => name === "toolwright")
      .flatMap(({ stores }) => stores[0].records.map(({ value }) => value));
    if (records.length > 0)
      test("every record in a browser is read whole", () => {
        for (const record of records) expect(parseRecord(record)).toEqual(record);
      });

    test("a student's link works, and what their browser had not sent arrives", async ({
      person,
      returning,
    }) => {
      for (const page of [await returning("student-browser.json"), await person()]) {
        await follow(page, expected.personalLink, `/class/${expected.classId}`);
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

    if (existsSync(stored("exercise.yaml")))
      test("an exported exercise is imported", async ({ person }) => {
        const page = await person();
        await call(page, "signIn", { email: "owner@example.edu", password: PASSWORD });
        await page.goto("/teach/exercises/import");
        await upload(field(page, "Files"), stored("exercise.yaml"));
        await button(page, "Import and publish 1 exercise").click();
        await expect(page.getByRole("link", { name: "Go to your exercises" })).toBeVisible();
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
