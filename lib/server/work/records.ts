import { FORMAT_VERSION, isSameAnswer, type StoredRecord } from "../../progress/records";
import type { Db, Row } from "../db/tables";
import { newId } from "../ids";

export const recordIn = ({ body }: Pick<Row<"record">, "body">): StoredRecord => JSON.parse(body);

/** Stores a record unless a newer one is there, and gives how much more room is now taken. */
export async function keepRecord(
  db: Db,
  enrolmentId: string,
  revision: number,
  record: StoredRecord,
): Promise<number> {
  const { type, id, at } = record;
  const present = await db
    .selectFrom("record")
    .select(["at", "size"])
    .where("enrolmentId", "=", enrolmentId)
    .where("type", "=", type)
    .where("id", "=", id)
    .executeTakeFirst();
  if (present && present.at >= at) return 0;
  const body = JSON.stringify(record);
  const content = { at, revision, body, size: body.length };
  await db
    .insertInto("record")
    .values({ enrolmentId, type, id, ...content })
    .onConflict((conflict) => conflict.columns(["enrolmentId", "type", "id"]).doUpdateSet(content))
    .execute();
  return content.size - (present?.size ?? 0);
}

/** Whether storing it would change nothing. */
export async function isHeld(db: Db, enrolmentId: string, record: StoredRecord): Promise<boolean> {
  const query =
    record.type === "attempt"
      ? db
          .selectFrom("attempt")
          .select("id")
          .where("enrolmentId", "=", enrolmentId)
          .where("clientId", "=", record.id)
      : db
          .selectFrom("record")
          .select("id")
          .where("enrolmentId", "=", enrolmentId)
          .where("type", "=", record.type)
          .where("id", "=", record.id)
          .where("at", ">=", record.at);
  return (await query.executeTakeFirst()) !== undefined;
}

export async function recordsOf(db: Db, enrolmentId: string, since = -1): Promise<StoredRecord[]> {
  const rows = await db
    .selectFrom("record")
    .select("body")
    .where("enrolmentId", "=", enrolmentId)
    .where("revision", ">", since)
    .execute();
  // One that was stored without its owner is the enrolment's own.
  return rows.map((row) => ({ by: enrolmentId, ...recordIn(row) }));
}

/** Of two drafts of one exercise the newer stays the draft, and the other is set aside. */
export async function moveRecords(db: Db, from: string, to: string): Promise<void> {
  const present = await recordsOf(db, to);
  for (const record of await recordsOf(db, from)) {
    await keepRecord(db, to, 0, record);
    const rival = present.find(({ type, id }) => type === record.type && id === record.id);
    if (record.type !== "draft" || rival?.type !== "draft") continue;
    if (isSameAnswer(record.answer, rival.answer)) continue;
    const { id: exercise, answer, at, by } = record.at > rival.at ? rival : record;
    await keepRecord(db, to, 0, {
      v: FORMAT_VERSION,
      type: "set-aside",
      id: newId(),
      at,
      by,
      exercise,
      answer,
    });
  }
}
