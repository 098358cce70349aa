/** Tells the sweep which classes to look at. `operation` does so, whatever the operation changes. */
import { sql, type RawBuilder } from "kysely";
import type { Db } from "../../db/tables";

/** A class in use is swept at least this often, in case a change went unnoticed. */
export const SHORTEST_NET_MS = 15 * 60_000;

const NOTE_EVERY_MS = 60_000;
const MAX_REMEMBERED = 10_000;

/** For each database, when this process last noted work in a class. */
const noted = new WeakMap<Db, Map<string, number>>();

export const dueBy = (time: number): RawBuilder<number> =>
  sql`case when "dueAt" < ${time} then "dueAt" else ${time} end`;

/** Never rejects: the change itself is stored, and a later sweep finds it. */
async function note(db: Db, classId: string, sweepWithinMs: number): Promise<void> {
  const now = Date.now();
  await db
    .updateTable("ltiSweep")
    .set({ activeAt: now, dueAt: dueBy(now + sweepWithinMs) })
    .where("classId", "=", classId)
    .execute()
    .catch((error: Error) => console.error(`A change was not noted: ${error.message}`));
}

/** Any mark of the class may have changed. Call it after the change, or in its transaction. */
export const noteChange = (db: Db, classId: string): Promise<void> => note(db, classId, 0);

/** Students' revisions may rise. It writes once a minute, however many of them hand in. */
export async function noteWork(db: Db, classId: string): Promise<void> {
  const times = noted.get(db) ?? new Map<string, number>();
  if (Math.abs(Date.now() - (times.get(classId) ?? 0)) < NOTE_EVERY_MS) return;
  if (times.size > MAX_REMEMBERED) times.clear();
  noted.set(db, times.set(classId, Date.now()));
  await note(db, classId, SHORTEST_NET_MS);
}
