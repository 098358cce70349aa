/** When a roster is synced, by which process, and how that went. */
import { DAY_MS } from "../../assignments/times";
import type { Db, Row } from "../../db/tables";
import { refuse } from "../../refusal";

/** `students` is how many the LMS listed. */
export type SyncResult = Record<
  "students" | "added" | "returned" | "dropped" | "postsEnded",
  number
>;

export type SyncStatus = Pick<Row<"ltiRoster">, "triedAt" | "syncedAt" | "failure"> & {
  result: SyncResult | undefined;
  isRunning: boolean;
};

/** One process's right to sync one class. */
export type Turn = Pick<Row<"ltiRoster">, "classId" | "triedAt">;

/** Longer than one page can take. */
const LEASE_MS = 3 * 60_000;
const RETRY_MS = 60 * 60_000;
const IN_USE_MS = 30 * DAY_MS;

export async function syncStatusOf(db: Db, classId: string): Promise<SyncStatus | undefined> {
  const row = await db
    .selectFrom("ltiRoster")
    .selectAll()
    .where("classId", "=", classId)
    .executeTakeFirst();
  if (!row) return undefined;
  const { triedAt, syncedAt, failure, result, leaseUntil } = row;
  const isRunning = leaseUntil !== null && leaseUntil > Date.now();
  return { triedAt, syncedAt, failure, isRunning, result: result ? JSON.parse(result) : undefined };
}

/** Those just linked or interrupted, and those in use whose last sync is a day old, or failed an hour ago. */
export async function dueClassIds(db: Db): Promise<string[]> {
  const now = Date.now();
  const courses = await db
    .selectFrom("ltiCourse")
    .leftJoin("ltiRoster", "ltiRoster.classId", "ltiCourse.classId")
    .leftJoin("ltiSweep", "ltiSweep.classId", "ltiCourse.classId")
    .select("ltiCourse.classId")
    .where("membersUrl", "is not", null)
    .where(({ eb, or, and }) => {
      const hasFailed = eb("failure", "is not", null).and("triedAt", "<", now - RETRY_MS);
      return or([
        eb("triedAt", "is", null),
        eb("ltiRoster.leaseUntil", "<", now),
        and([
          eb("activeAt", ">", now - IN_USE_MS).or("linkedAt", ">", now - IN_USE_MS),
          or([eb("triedAt", "<", now - DAY_MS), hasFailed]),
        ]),
      ]);
    })
    .orderBy("linkedAt", "desc")
    .execute();
  return courses.map(({ classId }) => classId);
}

/** Nothing, while another sync is running, or if one has begun since `dueAt`. */
export async function takeTurn(db: Db, classId: string, dueAt: number): Promise<Turn | undefined> {
  const now = Date.now();
  const times = { triedAt: now, leaseUntil: now + LEASE_MS };
  return db
    .insertInto("ltiRoster")
    .values({ classId, ...times })
    .onConflict((conflict) =>
      conflict
        .column("classId")
        .doUpdateSet(times)
        .where("ltiRoster.triedAt", "<", dueAt)
        .where((eb) => eb("ltiRoster.leaseUntil", "is", null).or("ltiRoster.leaseUntil", "<", now)),
    )
    .returning(["classId", "triedAt"])
    .executeTakeFirst();
}

async function update(db: Db, turn: Turn, values: Partial<Row<"ltiRoster">>): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable("ltiRoster")
    .set(values)
    .where((column) => column.and(turn))
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

export async function keepTurn(db: Db, turn: Turn): Promise<void> {
  if (!(await update(db, turn, { leaseUntil: Date.now() + LEASE_MS })))
    refuse("The class was unlinked, or another sync has taken over.", 409);
}

export async function endTurn(
  db: Db,
  turn: Turn,
  end: { result: SyncResult } | { failure: string },
): Promise<void> {
  const values =
    "result" in end
      ? { syncedAt: Date.now(), result: JSON.stringify(end.result), failure: null }
      : end;
  await update(db, turn, { ...values, leaseUntil: null });
}
