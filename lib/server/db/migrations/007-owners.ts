import { sql, type Kysely } from "kysely";
import { belongsTo, counter, key, required } from "./columns";

async function addOwners(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema
    .createTable("owner")
    .addColumn("id", "text", key)
    .addColumn("enrolmentId", "text", belongsTo("enrolment"))
    .addColumn("origin", "text", required)
    .execute();
  await schema.createIndex("owner_by_enrolmentId").on("owner").column("enrolmentId").execute();
  await schema.alterTable("attempt").addColumn("owner", "text").execute();
  await sql`update attempt set owner = "enrolmentId"`.execute(db);
  await schema.alterTable("seat").addColumn("sentRevision", "integer", counter).execute();
  // Nothing says which link of a row was mailed, so each counts as one that its student may hold.
  await sql`
    insert into owner (id, "enrolmentId", origin)
    select known.owner, enrolment.id, case when identity is null then 'joined' else 'invited' end
    from (
      select owner, "enrolmentId" from "personalLink"
      union select owner, "enrolmentId" from seat
      union select id, id from enrolment
    ) as known join enrolment on enrolment.id = known."enrolmentId"
    where true on conflict do nothing`.execute(db);
}

/** Students who joined on an instructor's browser were attached to that account. Their links still work. */
async function unseatInstructors(db: Kysely<unknown>): Promise<void> {
  await sql`
    delete from seat where exists (
      select 1 from "user", enrolment, class
      where "user".id = seat."userId" and enrolment.id = seat."enrolmentId" and class.id = seat."classId"
        and "user"."isAnonymous" is not true and class.kind = 'class'
        and enrolment."previewOf" is null and lower(enrolment.name) != lower("user".name)
    )`.execute(db);
}

/** An appeal was made on the attempt that the page showed, which was the latest. */
async function nameAppealedAttempts(db: Kysely<unknown>): Promise<void> {
  const appeals = await sql<{ enrolmentId: string; id: string; body: string }>`
    select "enrolmentId", id, body from record where type = 'dispute'`.execute(db);
  for (const { enrolmentId, id, body } of appeals.rows) {
    const appeal: { exercise: string; at: number } = JSON.parse(body);
    const { rows: attempts } = await sql<{ clientId: string; claimedAt: number }>`
      select "clientId", "claimedAt" from attempt
      where "enrolmentId" = ${enrolmentId} and exercise = ${appeal.exercise}
      order by "claimedAt"`.execute(db);
    const shown = attempts.findLast(({ claimedAt }) => claimedAt <= appeal.at) ?? attempts[0];
    if (!shown) continue;
    const named = JSON.stringify({ ...appeal, attempt: shown.clientId });
    await sql`
      update record set body = ${named}
      where "enrolmentId" = ${enrolmentId} and type = 'dispute' and id = ${id}`.execute(db);
  }
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await addOwners(db);
  await unseatInstructors(db);
  await nameAppealedAttempts(db);
}
