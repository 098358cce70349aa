import { withFields } from "../../progress/fields";
import type { WorkingCopy, TestRequest } from "../../review/draft";
import { COPY_FORM, copyFormOf } from "../../progress/forms";
import type { Analysis } from "../../review/analysis";
import type { Db, Row } from "../db/tables";
import { fieldsOf, storedRecordOf } from "../work/records";

export type Version = Analysis & {
  id: string;
  number: number;
  at: number;
  text: string;
  requests: TestRequest[];
};

/** Oldest first. They are appended and never edited. */
export async function versionsBy(db: Db, roundId: string, authorId: string): Promise<Version[]> {
  const rows = await db
    .selectFrom("version")
    .selectAll()
    .where("roundId", "=", roundId)
    .where("authorId", "=", authorId)
    .orderBy("at")
    .execute();
  return rows.map(({ id, at, text, requests, analysis }, index) => ({
    ...(JSON.parse(analysis) as Analysis),
    id,
    number: index + 1,
    at,
    text: JSON.parse(text) as string,
    requests: JSON.parse(requests) as TestRequest[],
  }));
}

export function participantIn(
  db: Db,
  roundId: string,
  enrolmentId: string,
): Promise<Row<"participant"> | undefined> {
  return db
    .selectFrom("participant")
    .selectAll()
    .where("roundId", "=", roundId)
    .where("enrolmentId", "=", enrolmentId)
    .executeTakeFirst();
}

export async function updateParticipant(
  db: Db,
  roundId: string,
  enrolmentId: string,
  changes: Partial<Row<"participant">>,
): Promise<void> {
  await db
    .insertInto("participant")
    .values({ roundId, enrolmentId, ...changes })
    .onConflict((conflict) => conflict.columns(["roundId", "enrolmentId"]).doUpdateSet(changes))
    .execute();
}

/** What the author last shared, with what they have changed since. */
export async function workingCopyOf(
  db: Db,
  roundId: string,
  enrolmentId: string,
): Promise<WorkingCopy> {
  const stored = (await participantIn(db, roundId, enrolmentId))?.workingCopy;
  const shared: WorkingCopy = stored ? JSON.parse(stored) : { text: "", requests: [] };
  const form = copyFormOf(roundId);
  const copy = withFields(COPY_FORM, form, shared, await fieldsOf(db, enrolmentId));
  const draft = await storedRecordOf(db, enrolmentId, { type: "draft", id: form });
  return draft?.type === "draft" ? { ...copy, text: String(draft.answer) } : copy;
}
