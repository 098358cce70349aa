import { sql } from "kysely";
import type { Db } from "../db/tables";
import { noSuch } from "../refusal";

async function raise(db: Db, enrolmentId: string, step: number): Promise<number> {
  const changed = await db
    .updateTable("enrolment")
    .set({ revision: sql`revision + ${sql.lit(step)}` })
    .where("id", "=", enrolmentId)
    .returning("revision")
    .executeTakeFirst();
  return changed?.revision ?? noSuch("student");
}

/**
 * Begins a change to a student's work. It locks their row until the transaction ends, so changes
 * are committed in the order of their numbers.
 */
export const nextRevision = (db: Db, enrolmentId: string, beyond = 0): Promise<number> =>
  raise(db, enrolmentId, beyond + 1);

/** Takes the same lock, and changes nothing. */
export const lockedRevision = (db: Db, enrolmentId: string): Promise<number> =>
  raise(db, enrolmentId, 0);
