import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync } from "node:fs";
import Database from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { scratchStorage } from "@/scripts/scratch-storage";
import { invite } from "../server/accounts/invitations";
import { isAdministrator } from "../server/authority";
import { sqliteFileIn } from "../server/db/sqlite";
import { emptyDatabase, newInstructor } from "../server/school.testing";

const admins = (folder, ...args) =>
  spawnSync(process.execPath, ["bin/toolwright.mjs", "admins", ...args, "--data", folder], {
    encoding: "utf8",
  });

test("the first account is the administrator, and the operator adds and removes others", async () => {
  const app = await (await emptyDatabase("SQLite"))();
  const folder = app.settings.dataFolder;
  const link = await invite(app.db, { purpose: "first" });
  const people = [
    await newInstructor(app, "first@example.edu", link),
    await newInstructor(app, "second@example.edu"),
  ];
  const who = () => Promise.all(people.map(async (each) => isAdministrator(await each.visit())));
  expect(await who()).toEqual([true, false]);

  expect(admins(folder, "add", "nobody@example.edu")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("first@example.edu, second@example.edu"),
  });
  expect(admins(folder, "remove", "first@example.edu").stdout).toContain(
    "No administrator is left",
  );
  expect(admins(folder, "add", " Second@example.edu").status).toBe(0);
  expect(await who()).toEqual([false, true]);
});

test("the earliest instructor of a database from version 0.1.0 becomes its administrator", async () => {
  const { env, discard } = await scratchStorage("SQLite");
  onTestFinished(discard);
  mkdirSync(env.TOOLWRIGHT_DATA, { recursive: true });
  const file = sqliteFileIn(env.TOOLWRIGHT_DATA);
  copyFileSync("e2e/stored/0.1.0/toolwright.db", file);
  const stored = new Database(file);
  stored.exec(`
    insert into user (id, createdAt, updatedAt, name, email, emailVerified, isAnonymous) values
    ('0', '2030-01-01T00:00:00.000Z', '', 'Later', 'later@example.edu', 0, 0),
    ('1', '2020-01-01T00:00:00.000Z', '', 'Student', 'student@example.edu', 0, 1)`);
  stored.close();
  expect(admins(env.TOOLWRIGHT_DATA, "list").stdout).toBe("owner@example.edu  Instructor\n");
});
