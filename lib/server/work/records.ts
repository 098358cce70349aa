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

export async function recordsOf(db: Db, enrolmentId: string, since = -1): Promise<StoredRecord[]> {
  const rows = await db
    .selectFrom("record")
    .select("body")
    .where("enrolmentId", "=", enrolmentId)
    .where("revision", ">", since)
    .execute();
  return rows.map(recordIn);
}

/** Of two drafts of one exercise the newer stays the draft, and the other is set aside. */
export async function moveRecords(db: Db, from: string, to: string): Promise<void> {
  const present = await recordsOf(db, to);
  for (const record of await recordsOf(db, from)) {
    await keepRecord(db, to, 0, record);
    const rival = present.find(({ type, id }) => type === record.type && id === record.id);
    if (record.type !== "draft" || rival?.type !== "draft") continue;
    if (isSameAnswer(record.answer, rival.answer)) continue;
    const { id: exercise, answer, at } = record.at > rival.at ? rival : record;
    await keepRecord(db, to, 0, {
      v: FORMAT_VERSION,
      type: "set-aside",
      id: newId(),
      at,
      exercise,
      answer,
    });
  }
}

/** A ruling answers an appeal, in the student's browser too. They can make another. */
export async function closeAppeal(
  db: Db,
  enrolmentId: string,
  revision: number,
  exercise: string,
  check: string,
): Promise<void> {
  for (const record of await recordsOf(db, enrolmentId)) {
    if (record.type !== "dispute" || record.exercise !== exercise || record.check !== check)
      continue;
    await keepRecord(db, enrolmentId, revision, { ...record, stands: false, at: record.at + 1 });
  }
}
