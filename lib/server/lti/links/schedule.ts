/** When a course's columns are looked for: often after a change, then hourly, and at last never. */
import { clamp } from "es-toolkit";
import { DAY_MS } from "../../assignments/times";
import type { Db, Row } from "../../db/tables";

export type ColumnCheck = Row<"ltiColumnCheck">;

const SHORTEST_PAUSE_MS = 10_000;
const LONGEST_PAUSE_MS = 60 * 60_000;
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
export function nextCheckAfter(activeAt: number, dueTimes: number[]): number | null {
  const now = Date.now();
  if (now > Math.max(activeAt, ...dueTimes) + FINISHED_AFTER_MS) return null;
  return now + clamp(Math.round((now - activeAt) / 2), SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS);
}
