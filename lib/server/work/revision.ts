import { sql } from "kysely";
import type { Db } from "../db/tables";
import { noSuch } from "../refusal";

/**
 * Begins a change to a student's work. It locks their row until the transaction ends, so changes
 * are committed in the order of their numbers.
 */
export async function nextRevision(db: Db, enrolmentId: string, beyond = 0): Promise<number> {
  const changed = await db
    .updateTable("enrolment")
    .set({ revision: sql`revision + ${sql.lit(beyond + 1)}` })
    .where("id", "=", enrolmentId)
    .returning("revision")
    .executeTakeFirst();
  return changed?.revision ?? noSuch("student");
}
