import { sql, type Kysely } from "kysely";
import { belongsTo, counter, INSTANT, key, required } from "./columns";

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema
    .createTable("keptScore")
    .addColumn("id", "text", key)
    .addColumn("roundId", "text", belongsTo("round"))
    .addColumn("authorId", "text", belongsTo("enrolment"))
    .addColumn("submittedAt", INSTANT, required)
    .addColumn("score", "double precision", required)
    .execute();
  for (const column of ["roundId", "authorId"])
    await schema.createIndex(`keptScore_by_${column}`).on("keptScore").column(column).execute();

  // What earlier erasures left behind: the author's own words, and reviews that cannot be finished.
  const isOfErasedWork = sql`kind = 'peer' and "authorId" is null`;
  await sql`
    delete from response where "reviewId" in (select id from review where ${isOfErasedWork})`.execute(
    db,
  );
  await sql`
    update review set report = null, state = case state when 'open' then 'skipped' else state end
    where ${isOfErasedWork}`.execute(db);

  await schema
    .createTable("circle")
    .addColumn("classId", "text", (column) => belongsTo("class")(column).primaryKey())
    .addColumn("size", "double precision", counter)
    .addColumn("usedAt", INSTANT, required)
    .addColumn("mayExpire", "integer", required)
    .addColumn("dueAt", INSTANT)
    .execute();
  // Members of these circles have not been told of expiry, so it waits for one of them to visit.
  // The size counts the long texts alone, and is measured in full at the next write.
  await sql`
    insert into circle ("classId", size, "usedAt", "mayExpire")
    select "classId",
      (select coalesce(sum(octet_length(text) + octet_length(analysis)), 0)
        from version where "roundId" = round.id)
      + (select coalesce(sum(octet_length("workingCopy")), 0)
        from participant where "roundId" = round.id)
      + (select coalesce(sum(octet_length(draft)), 0) from review where "roundId" = round.id),
      cast(${Date.now()} as double precision), 0
    from round join class on class.id = round."classId"
    where class.kind = 'circle'`.execute(db);
}
