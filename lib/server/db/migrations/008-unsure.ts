import { sql, type Kysely } from "kysely";
import { counter } from "./columns";

const FOR_MARKS = [
  "enrolmentId",
  "exercise",
  "receivedAt",
  "claimedAt",
  "claim",
  "sawSolution",
  "score",
  "passed",
  "unsure",
  "id",
];

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema.alterTable("attempt").addColumn("unsure", "integer", counter).execute();
  await sql`
    update attempt set unsure = 1
    where "gradingId" in (select id from grading where grading.unsure != '')`.execute(db);
  await schema.dropIndex("grading_unsure").execute();
  await schema.dropIndex("attempt_for_marks").execute();
  await schema.createIndex("attempt_for_marks").on("attempt").columns(FOR_MARKS).execute();

  await schema.alterTable("ruling").addColumn("quote", "text").execute();
  await schema.alterTable("ruling").addColumn("model", "text").execute();
  await schema.alterTable("ruling").addColumn("batchId", "text").execute();
}
