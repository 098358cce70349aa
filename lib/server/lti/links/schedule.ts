/** When a course's columns are looked for: often after a change, then hourly, and at last never. */
import { clamp } from "es-toolkit";
import { assignmentsOf } from "../../assignments/assignment";
import { DAY_MS } from "../../assignments/times";
import type { Db, Row } from "../../db/tables";
import type { ServiceError } from "../service";
import { missingColumnsOf } from "./columns";

export type ColumnCheck = Row<"ltiColumnCheck">;

const SHORTEST_PAUSE_MS = 10_000;
const LONGEST_PAUSE_MS = 60 * 60_000;
const COURSES_AT_ONCE = 10;
const FINISHED_AFTER_MS = 30 * DAY_MS;

export function columnCheckOf(db: Db, classId: string): Promise<ColumnCheck | undefined> {
  return db
    .selectFrom("ltiColumnCheck")
    .selectAll()
    .where("classId", "=", classId)
    .executeTakeFirst();
}

/** For anything that suggests a change in the gradebook, such as a 404 in answer to a score. */
export async function checkColumnsSoon(db: Db, classId: string): Promise<void> {
  const times = { activeAt: Date.now(), nextAt: Date.now() };
  await db
    .insertInto("ltiColumnCheck")
    .values({ classId, ...times })
    .onConflict((conflict) => conflict.column("classId").doUpdateSet(times))
    .execute();
}

/** A class has finished when its last activity and all its due times are a month ago. */
async function nextCheckOf(db: Db, classId: string, activeAt: number): Promise<number | null> {
  const now = Date.now();
  const dueTimes = (await assignmentsOf(db, classId)).flatMap(({ dueAt }) => dueAt ?? []);
  if (now > Math.max(activeAt, ...dueTimes) + FINISHED_AFTER_MS) return null;
  const pause = clamp(Math.round((now - activeAt) / 2), SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS);
  const creations = (await missingColumnsOf(db, classId)).flatMap(({ createAt }) => createAt ?? []);
  return Math.min(now + pause, ...creations.filter((time) => time > now));
}

/** Gives the classes whose turn it is, and sets their next turn. A class just linked, or back in use, is due at once. */
export async function claimDueChecks(db: Db): Promise<string[]> {
  const linked = await db
    .selectFrom("ltiCourse")
    .select("classId")
    .where("classId", "not in", db.selectFrom("ltiColumnCheck").select("classId"))
    .execute();
  const backInUse = await db
    .selectFrom("ltiColumnCheck")
    .innerJoin("ltiSweep", "ltiSweep.classId", "ltiColumnCheck.classId")
    .select("ltiSweep.classId")
    .where("nextAt", "is", null)
    .where("ltiSweep.activeAt", ">", Date.now() - FINISHED_AFTER_MS)
    .execute();
  for (const { classId } of [...linked, ...backInUse]) await checkColumnsSoon(db, classId);

  const due = await db
    .selectFrom("ltiColumnCheck")
    .selectAll()
    .where("nextAt", "<=", Date.now())
    .orderBy("nextAt")
    .limit(COURSES_AT_ONCE)
    .execute();
  const claimed: string[] = [];
  for (const { classId, activeAt, nextAt } of due) {
    const { numUpdatedRows } = await db
      .updateTable("ltiColumnCheck")
      .set({ nextAt: await nextCheckOf(db, classId, activeAt) })
      .where("classId", "=", classId)
      .where("nextAt", "=", nextAt)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0) claimed.push(classId);
  }
  return claimed;
}

export async function recordCheck(db: Db, classId: string, error?: ServiceError): Promise<void> {
  const row = db.updateTable("ltiColumnCheck").where("classId", "=", classId);
  const now = Date.now();
  await row.set(error ? { failure: error.message } : { failure: null, checkedAt: now }).execute();
  if (!error?.retryAfterSeconds) return;
  const nextAt = now + Math.min(error.retryAfterSeconds * 1000, LONGEST_PAUSE_MS);
  await row.set({ nextAt }).where("nextAt", "<", nextAt).execute();
}
