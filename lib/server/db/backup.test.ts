import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Kysely, sql } from "kysely";
import Database from "libsql";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { startLms } from "@/e2e/lms";
import { DATABASE_KINDS, scratchStorage } from "@/scripts/scratch-storage";
import { Caller } from "../api/caller";
import { closeApp, openApp } from "../app";
import { student } from "../authority";
import { launcher } from "../lti/lti.testing";
import { HOUR, pass, queue, send } from "../lti/marks/marks.testing";
import { onEachDatabase, PASSWORD, setClock, tokenIn } from "../school.testing";
import { settingsFrom } from "../settings";
import { backUp, restore } from "./backup";
import { fillEveryTable, STAFF } from "./backup/every-table.testing";
import { WAITING_MARK } from "./backup/lti-tables.testing";
import { columnsInSqlite, tablesOf } from "./backup/tables";
import { postgresDialect } from "./postgres";
import { sqliteFileIn } from "./sqlite";

const RELEASED = "e2e/stored/0.1.0/toolwright.db";
const hasPostgres = DATABASE_KINDS.includes("PostgreSQL");

const folder = fs.mkdtempSync(path.join(tmpdir(), "toolwright-"));
const newFile = () => path.join(fs.mkdtempSync(path.join(folder, "backup-")), "school.backup");

/** A backup of a SQLite database with every table filled, and who is in it. */
let full, school, lms;

beforeAll(async () => {
  const settings = settingsFrom({ TOOLWRIGHT_DATA: path.join(folder, "data") });
  const app = await openApp(settings, path.resolve("dist"));
  lms = await startLms();
  school = await fillEveryTable(app, lms).finally(() => app.pool.close());
  await backUp(settings, (full = newFile()));
  await app.db.destroy();
}, 120_000);

afterAll(async () => {
  await lms.stop();
  fs.rmSync(folder, { recursive: true });
});

async function emptyPlace(kind) {
  const { env, discard } = await scratchStorage(kind);
  onTestFinished(discard);
  return { ...settingsFrom(env), env };
}

async function restored(kind, file) {
  const place = await emptyPlace(kind);
  expect(await restore(place, file)).toEqual([]);
  return place;
}

async function backupOf(place) {
  const file = newFile();
  expect(await backUp(place, file)).toEqual([]);
  return file;
}

const run = ({ env }, ...args) =>
  spawn(process.execPath, ["bin/toolwright.mjs", ...args], { env: { ...process.env, ...env } });

async function opened(place) {
  const app = await openApp(place, path.resolve("dist"));
  onTestFinished(() => closeApp(app));
  return app;
}

async function inPostgres({ databaseUrl }, statement) {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

function inSqlite(file, work) {
  const database = new Database(file);
  try {
    return work(database);
  } finally {
    database.close();
  }
}

function changed(file, change) {
  const copy = newFile();
  fs.copyFileSync(file, copy);
  inSqlite(copy, typeof change === "string" ? (database) => database.exec(change) : change);
  return copy;
}

/** Each table's rows, with every cell as SQLite would write it in SQL, which shows its type too. */
const cellsIn = (file) =>
  inSqlite(file, (database) =>
    Object.fromEntries(
      tablesOf(columnsInSqlite(database)).map(({ name, columns }) => {
        const cells = columns.map((column) => `quote("${column.name}")`).join(" || ', ' || ");
        return [name, database.prepare(`select ${cells} from "${name}"`).pluck().all().sort()];
      }),
    ),
  );

const gradesFrom = async (browser, classId) =>
  (await browser.call("exportGrades", { classId, form: "plain" })).content;

async function signedIn(app, account) {
  const browser = new Caller(app);
  await browser.call("signIn", account);
  return browser;
}

/** The same browser, when the same address leads to another database. */
const movedTo = (app, { cookies }) => Object.assign(new Caller(app), { cookies: new Map(cookies) });

async function expectRefusal(kind, file, message) {
  const place = await emptyPlace(kind);
  await expect(restore(place, file)).rejects.toThrow(message);
  expect(fs.existsSync(place.dataFolder) ? fs.readdirSync(place.dataFolder) : []).toEqual([]);
  // Only an empty place takes this.
  await restore(place, RELEASED);
}

test("every table has a row", () => {
  const empty = Object.entries(cellsIn(full)).filter(([, rows]) => rows.length === 0);
  expect(
    empty.map(([name]) => name),
    "Fill these in backup/every-table.testing.ts",
  ).toEqual([]);
});

/** What the people of the school see. */
async function seenBySchool(app) {
  const { classId, examId: assignmentId } = school;
  const questions = [];
  for (const browser of school.students.map((each) => movedTo(app, each))) {
    const { owner } = await student(await browser.visit(), classId);
    questions.push((await browser.call("gradedWork", { classId, assignmentId, owner })).questions);
  }
  const newcomer = new Caller(app);
  await newcomer.call("followPersonalLink", { token: tokenIn(school.personalLink) });
  return {
    questions,
    linked: (await student(await newcomer.visit(), classId)).student.name,
    assistant: (await (await signedIn(app, STAFF.assistant)).visit()).account.name,
    grades: await gradesFrom(movedTo(app, school.instructor), classId),
  };
}

async function expectLmsToWork(app) {
  const [, member] = school.members;
  const [column] = school.course.lineItems;
  column.results.clear();
  lms.revokeTokens();
  pass(HOUR);
  await queue(app);
  await send(app);
  // The marks that had arrived are not sent again.
  expect([...column.results]).toMatchObject([[member.id, { score: WAITING_MARK }]]);

  const { browser } = await launcher(app, lms).launch(member);
  const seated = await student(await browser.visit(), school.classId);
  expect(seated.student.id).toBe(school.students[1].id);
}

onEachDatabase((kind) => {
  test("a school moves there and back with every cell, and works in both places", async () => {
    const there = await restored(kind, full);
    const back = await restored("SQLite", await backupOf(there));
    expect(cellsIn(await backupOf(back))).toEqual(cellsIn(full));

    // One student draws their questions only now, in each place.
    const before = await seenBySchool(await opened(await restored("SQLite", full)));
    expect(before.questions.map(({ length }) => length)).toEqual([2, 2, 2]);
    expect(before.grades).toContain("Zoë 李");
    setClock(Date.now());
    for (const place of [there, back]) {
      const app = await opened(place);
      expect(await seenBySchool(app)).toEqual(before);
      await expectLmsToWork(app);
    }
  });

  test("a backup of an older format stays as it is, until a server starts on it", async () => {
    const bytes = fs.readFileSync(RELEASED);
    const place = await restored(kind, RELEASED);
    for (const file of [await backupOf(place), await backupOf(place)])
      expect(cellsIn(file)).toEqual(cellsIn(RELEASED));
    expect(fs.readFileSync(RELEASED).equals(bytes)).toBe(true);
    await expectReleasedMarks(place);
  });

  test("nothing is replaced", async () => {
    const place = await restored(kind, RELEASED);
    await expect(restore(place, full)).rejects.toThrow(/not empty|already has a database/);
    await expect(backUp(place, full)).rejects.toThrow("already exists");
    expect(cellsIn(await backupOf(place))).toEqual(cellsIn(RELEASED));
  });

  test("a copy of a server's file is whole once it has stopped, and is warned of without its log", async () => {
    const server = await restored("SQLite", RELEASED);
    const app = await openApp(server, path.resolve("dist"));
    await app.db.insertInto("setting").values({ name: "latest", value: "" }).execute();
    async function restoredCopy(...endings) {
      const [copy, place] = [newFile(), await emptyPlace(kind)];
      for (const ending of endings)
        fs.copyFileSync(sqliteFileIn(server.dataFolder) + ending, copy + ending);
      const warnings = await restore(place, copy);
      const hasLatest = cellsIn(await backupOf(place)).setting.includes("'latest', ''");
      return { warnings, hasLatest };
    }

    const warnings = [expect.stringContaining("may lack its latest changes")];
    expect(await restoredCopy("")).toEqual({ warnings, hasLatest: false });
    expect(await restoredCopy("", "-wal")).toEqual({ warnings: [], hasLatest: true });
    await closeApp(app);
    expect(await restoredCopy("")).toEqual({ warnings, hasLatest: true });
  });

  test("a command for a server's database leaves an empty place fit for a restore", async () => {
    const place = await emptyPlace(kind);
    expect(await once(run(place, "admins", "list"), "exit")).toEqual([2, null]);
    expect(await restore(place, RELEASED)).toEqual([]);
  });

  test("a backup of nothing leaves no file", async () => {
    const file = newFile();
    await expect(backUp(await emptyPlace(kind), file)).rejects.toThrow("Use the same");
    expect(fs.readdirSync(path.dirname(file))).toEqual([]);
  });

  test.skipIf(process.platform === "win32")("only its owner can read a backup", async () => {
    const file = await backupOf(await restored(kind, RELEASED));
    const { dataFolder } = await restored("SQLite", file);
    for (const place of [path.dirname(file), dataFolder]) {
      const modes = fs.readdirSync(place).map((name) => fs.statSync(path.join(place, name)).mode);
      expect(modes.map((mode) => mode & 0o777)).toEqual([0o600]);
    }
  });

  function written(content) {
    const file = newFile();
    fs.writeFileSync(file, content);
    return file;
  }

  test.each([
    ["an empty file", () => written(""), "not a backup of Toolwright"],
    ["a text file", () => written("Name,Email\n"), "not a backup of Toolwright"],
    ["a folder", () => folder, "is not a file"],
    [
      "another program's database",
      () => changed(RELEASED, "update kysely_migration set name = 'their-' || name"),
      "not a backup of Toolwright",
    ],
    [
      "a newer format",
      () => changed(full, "insert into kysely_migration values ('999-future', '2999-01-01')"),
      "newer Toolwright (format 999-future)",
    ],
    [
      "a backup without a page",
      () => written(fs.readFileSync(full).subarray(0, -4096)),
      "incomplete",
    ],
    ["a backup without a byte", () => written(fs.readFileSync(full).subarray(0, -1)), "incomplete"],
  ])("%s is refused, and leaves nothing", (_, make, message) =>
    expectRefusal(kind, make(), message),
  );
});

async function expectReleasedMarks(place) {
  const { classId, grades } = JSON.parse(fs.readFileSync("e2e/stored/0.1.0/expected.json", "utf8"));
  const account = { email: "owner@example.edu", password: PASSWORD };
  expect(await gradesFrom(await signedIn(await opened(place), account), classId)).toBe(grades);
}

test("a file from pg_dump is told how to reach SQLite", async () => {
  const file = newFile();
  fs.writeFileSync(file, "PGDMP");
  await expectRefusal("SQLite", file, "Restore it with DATABASE_URL set");
});

describe.runIf(hasPostgres)("with PostgreSQL", () => {
  const AWKWARD = {
    text: ['{"a", NULL} \\ \'\r\n\t\uFEFF😀', "NULL", "", "1.0"],
    integer: [2 ** 31 - 1, -(2 ** 31), 0],
    "double precision": [0.1 + 0.2, 5e-324, Number.MAX_VALUE, 2 ** 53, Infinity],
    timestamptz: ["1969-12-31T23:59:59.999Z", "2038-01-19T03:14:08.001Z"],
    boolean: [0, 1],
  };

  /** In one row, for each column that may be empty and refers to no other table. */
  function fillOptionalColumns(database) {
    const optional = database.prepare(`
      select owner.name as "table", info.name, lower(info.type) as type
      from sqlite_master as owner, pragma_table_info(owner.name) as info
      where owner.type = 'table' and not info."notnull"
        and info.name not in (select "from" from pragma_foreign_key_list(owner.name))`);
    for (const [index, { table, name, type }] of optional.all().entries())
      database
        .prepare(
          `update "${table}" set "${name}" = ? where rowid = (select min(rowid) from "${table}")`,
        )
        .run([AWKWARD[type][index % AWKWARD[type].length]]);
  }

  test("awkward values move exactly, whatever the database's own settings are", async () => {
    const file = changed(full, fillOptionalColumns);
    const settings = "extra_float_digits=-3 datestyle=German timezone=Asia/Kolkata";
    const place = await emptyPlace("PostgreSQL");
    vi.stubEnv("PGOPTIONS", settings.replace(/\S+/g, "-c $&"));
    await restore(place, file);
    expect(cellsIn(await backupOf(place))).toEqual(cellsIn(file));
  });

  test("a restored database has the keys and indexes of a new one", async () => {
    const described = `
      select conname as name, pg_get_constraintdef(oid) as rule from pg_constraint
      where connamespace = 'public'::regnamespace
      union select indexname, indexdef from pg_indexes where schemaname = 'public' order by 1, 2`;
    const fresh = await emptyPlace("PostgreSQL");
    await opened(fresh);
    expect(await inPostgres(await restored("PostgreSQL", full), described)).toEqual(
      await inPostgres(fresh, described),
    );
  });

  test("a table is copied in several batches, whether its rows are many or large", async () => {
    const file = changed(
      RELEASED,
      `with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < 2500)
       insert into setting select n, iif(n % 900 = 0, hex(zeroblob(1100000)), n) from numbers`,
    );
    const { setting } = cellsIn(await backupOf(await restored("PostgreSQL", file)));
    expect(setting.join() === cellsIn(file).setting.join()).toBe(true);
  });

  test("a NUL is replaced and reported, and the text after it is kept", async () => {
    const file = changed(RELEASED, "update comment set text = 'before' || char(0) || 'after'");
    const place = await emptyPlace("PostgreSQL");
    expect(await restore(place, file)).toEqual([
      expect.stringMatching(/1 value of the table comment/),
    ]);
    expect(await inPostgres(place, "select text from comment")).toEqual([
      { text: "before\uFFFDafter" },
    ]);
  });

  test.each([
    ["insert into setting values (hex(randomblob(4000)), '')", /table setting .* index row/],
    ["update teacher set isOwner = 1e10", /table teacher .* out of range/],
    ["pragma foreign_keys = off; delete from round", "violates foreign key"],
    ["alter table comment drop column at", "lacks the column comment.at"],
  ])("after “%s”, a restore says why it failed and leaves nothing", (change, message) =>
    expectRefusal("PostgreSQL", changed(RELEASED, change), message),
  );

  test("a user who may not create tables is told so", async () => {
    const place = await emptyPlace("PostgreSQL");
    await inPostgres(place, "revoke create on schema public from public");
    const databaseUrl = `${place.databaseUrl}?options=-c role=pg_read_all_data`;
    await expect(restore({ databaseUrl }, RELEASED)).rejects.toThrow("may not create tables");
  });

  test("a backup names what is not Toolwright's, and refuses a newer format", async () => {
    const place = await restored("PostgreSQL", RELEASED);
    await inPostgres(place, "create table notes (a text, b text); alter table class add room text");
    expect(await backUp(place, newFile())).toEqual([
      "the column class.room is not Toolwright's, and was left out",
      "the table notes is not Toolwright's, and was left out",
    ]);
    await inPostgres(place, "insert into kysely_migration values ('999-future', '2999-01-01')");
    await expect(backUp(place, newFile())).rejects.toThrow("newer Toolwright");
  });

  /** Runs `work` once the backup that `start` begins has copied some tables and waits for `user`. */
  async function duringBackup(place, start, work) {
    const db = new Kysely({ dialect: postgresDialect(place.databaseUrl, "migrating") });
    onTestFinished(() => db.destroy());
    const waiting = `select 1 from pg_locks where not granted and relation = '"user"'::regclass`;
    const { backup } = await db.transaction().execute(async (trx) => {
      await sql`lock table "user"`.execute(trx);
      const begun = start();
      await expect.poll(() => inPostgres(place, waiting), { timeout: 50_000 }).toHaveLength(1);
      await work(trx, begun);
      return { backup: begun };
    });
    return backup;
  }

  test("a backup is of one moment, whatever is written while it runs", async () => {
    const place = await restored("PostgreSQL", RELEASED);
    const file = await duringBackup(
      place,
      () => backupOf(place),
      (db) => db.deleteFrom("user").execute(),
    );
    expect(await inPostgres(place, "select 1 from session")).toEqual([]);
    expect(cellsIn(file)).toEqual(cellsIn(RELEASED));
  });

  test("an interrupted backup was private, and leaves no file", async () => {
    const place = await restored("PostgreSQL", RELEASED);
    const file = newFile();
    const inFolder = () => fs.readdirSync(path.dirname(file));
    await duringBackup(
      place,
      () => run(place, "backup", file),
      async (_, program) => {
        const [partial] = inFolder();
        expect(fs.statSync(path.join(path.dirname(file), partial)).mode & 0o777).toBe(0o700);
        program.kill("SIGINT");
        expect(await once(program, "exit")).toEqual([130, null]);
      },
    );
    expect(inFolder()).toEqual([]);
  });

  test.each(["SIGINT", "SIGKILL"])(
    "a restore that %s ends leaves nothing, and can be repeated",
    async (signal) => {
      const place = await emptyPlace("PostgreSQL");
      const db = new Kysely({ dialect: postgresDialect(place.databaseUrl, "migrating") });
      onTestFinished(() => db.destroy());
      const waiting = `select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
      // The restore waits for this lock when it has made its tables and filled the first.
      await db.transaction().execute(async (trx) => {
        await sql`lock table pg_statistic in share mode`.execute(trx);
        const program = run(place, "restore", full);
        await expect.poll(() => inPostgres(place, waiting), { timeout: 50_000 }).toHaveLength(1);
        program.kill(signal);
        await once(program, "exit");
      });
      expect(await restore(place, full)).toEqual([]);
      expect(cellsIn(await backupOf(place))).toEqual(cellsIn(full));
    },
  );

  test("a database whose encoding lacks some characters is neither filled nor served", async () => {
    const place = await emptyPlace("PostgreSQL");
    const databaseUrl = `${place.databaseUrl}_latin`;
    const name = path.basename(databaseUrl);
    await inPostgres(
      place,
      `create database ${name} encoding LATIN1 locale 'C' template template0`,
    );
    onTestFinished(() => inPostgres(place, `drop database ${name} with (force)`));
    await expect(restore({ databaseUrl }, RELEASED)).rejects.toThrow("encoding is LATIN1");
    await expect(opened({ ...place, databaseUrl })).rejects.toThrow("encoding is LATIN1");
  });

  test("a backup that version 0.1.0 made with pg_dump restores, and then moves to SQLite", async () => {
    const { databaseUrl } = await restored("PostgreSQL", RELEASED);
    const file = newFile();
    execFileSync("pg_dump", [
      `--dbname=${databaseUrl}`,
      "--no-owner",
      "--format=custom",
      `--file=${file}`,
    ]);
    fs.writeFileSync(`${file}.cut`, fs.readFileSync(file).subarray(0, -2000));
    await expectRefusal("PostgreSQL", `${file}.cut`, "pg_restore");

    const place = await restored("PostgreSQL", file);
    const moved = await restored("SQLite", await backupOf(place));
    await expectReleasedMarks(place);
    await expectReleasedMarks(moved);
  });
});
