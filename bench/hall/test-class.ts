/** Real servers on an empty database, with an instructor and a class. */
import { readFileSync } from "node:fs";
import { range } from "es-toolkit";
import { sql } from "kysely";
import pLimit from "p-limit";
import { FORMAT_VERSION } from "@/lib/progress/records";
import type { InputOf, OutputOf } from "@/lib/server/api/operations";
import { openDatabase } from "@/lib/server/db/open";
import type { Db } from "@/lib/server/db/tables";
import { newId } from "@/lib/server/ids";
import { settingsFrom } from "@/lib/server/settings";
import { DATABASE_KINDS, scratchStorage, type Scratch } from "@/scripts/scratch-storage";
import { startServer, type RunningServer } from "@/scripts/start-server";
import { Visitor } from "./visitor";

export const WORKSHOP = "calendar-event";

export type Student = { browser: Visitor; owner: string; since: number };

export type TestClass = {
  label: string;
  env: Scratch["env"];
  servers: RunningServer[];
  /** For looking at what was stored. */
  db: Db;
  instructor: Visitor;
  classId: string;
};

type Where = { postgres?: boolean };

export async function withTestClass<Value>(
  { postgres }: Where,
  work: (campus: TestClass) => Promise<Value>,
): Promise<Value> {
  if (postgres && !DATABASE_KINDS.includes("PostgreSQL"))
    throw new Error("Set TEST_DATABASE_URL, or run this under .ci/with-postgres.");
  const { env, discard } = await scratchStorage(postgres ? "PostgreSQL" : "SQLite");
  const servers = [await startServer({ env })];
  if (postgres) servers.push(await startServer({ env }));
  const db = await openDatabase(settingsFrom(env));
  try {
    // For the benchmark's own connection, which fills the class. The server's syncs every commit.
    if (!postgres) await sql`pragma synchronous = normal`.execute(db);
    const instructor = new Visitor(servers.map(({ url }) => url));
    const token = /\/welcome\/(\S+)/.exec(servers.at(-1)?.printed ?? "")?.[1] ?? "";
    await instructor.call("createAccount", {
      token,
      name: "Instructor",
      email: "owner@example.edu",
      password: newId(),
    });
    const { goTo = "" } = await instructor.call("createClass", {
      name: "Hall",
      timeZone: "Europe/Berlin",
    });
    const label = postgres ? "PostgreSQL, two processes" : "SQLite";
    return await work({
      label,
      env,
      servers,
      db,
      instructor,
      classId: goTo.split("/").at(-1) ?? "",
    });
  } finally {
    await db.destroy();
    await Promise.all(servers.map(({ stop }) => stop()));
    await discard();
  }
}

export async function assign(
  { instructor, classId, db }: TestClass,
  exercises: string[],
  terms: Partial<InputOf<"saveAssignment">> = {},
): Promise<string> {
  const { title = "Homework" } = terms;
  const items = exercises.map((exercise) => ({ exercise, points: 10 }));
  await instructor.call("saveAssignment", { classId, title, items, lateRule: "deduct", ...terms });
  return (
    await db
      .selectFrom("assignment")
      .select("id")
      .where("title", "=", title)
      .executeTakeFirstOrThrow()
  ).id;
}

export async function joinAll({ db, servers }: TestClass, size: number): Promise<Student[]> {
  const { joinKey: key } = await db.selectFrom("class").select("joinKey").executeTakeFirstOrThrow();
  const urls = servers.map(({ url }) => url);
  const browsers = range(size).map((index) => new Visitor(urls, index));
  const limit = pLimit(20);
  await Promise.all(
    browsers.map((browser, index) =>
      limit(() => browser.call("join", { key, name: `Student ${index}` })),
    ),
  );
  const rows = await db.selectFrom("enrolment").select(["name", "id"]).execute();
  const ids = new Map(rows.map(({ name, id }) => [name, id]));
  return browsers.map((browser, index) => ({
    browser,
    owner: ids.get(`Student ${index}`) ?? "",
    since: 0,
  }));
}

/** What an instructor opens that reads the whole class. */
export const reportPaths = ({ classId }: TestClass): Record<string, string> => ({
  gradebook: `/teach/${classId}/gradebook`,
  export: `/api/exportGrades?classId=${classId}&form=plain`,
  "to decide": `/teach/${classId}/queue`,
  insight: `/teach/${classId}/insight`,
});

/** Right and wrong, in every syntax. */
export const ANSWERS: string[] = ["fourth", "fifth", "sixth"].flatMap((bank) =>
  readFileSync(`bench/answers/tuned-on/calendar-event/${bank}.jsonl`, "utf8")
    .trim()
    .split("\n")
    .map((line) => (JSON.parse(line) as { text: string }).text),
);

/** What a browser sends when Check is pressed. The server ignores its grading. */
export function submission(id: string, answer: unknown, exercise = WORKSHOP): unknown[] {
  const stamp = { v: FORMAT_VERSION, at: Date.now(), answer };
  const grading = { exerciseVersion: "", graderVersion: 1, passed: false, score: 0, checks: [] };
  return [
    { ...stamp, type: "draft", id: exercise },
    { ...stamp, type: "attempt", id, exercise, sawSolution: false, grading },
  ];
}

export async function sync(
  { classId }: TestClass,
  student: Student,
  records: unknown[],
): Promise<OutputOf<"sync">> {
  const { browser, owner, since } = student;
  const synced = await browser.call("sync", { classId, owner, since, records });
  student.since = synced.revision;
  const refusal = synced.refusals.find(Boolean);
  if (refusal) throw new Error(refusal);
  return synced;
}
