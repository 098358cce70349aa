import { sql, type Kysely } from "kysely";
import { belongsTo, counter, INSTANT, key, mayBelongTo, required } from "./columns";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema
      .createTable("ltiMark")
      .addColumn("columnId", "text", required)
      .addColumn("subject", "text", required)
      .addColumn("enrolmentId", "text", belongsTo("enrolment"))
      .addColumn("score", "text")
      .addColumn("sendAt", INSTANT)
      .addColumn("leaseUntil", INSTANT, counter)
      .addColumn("stampedAt", INSTANT, counter)
      .addColumn("arrived", "text")
      .addColumn("arrivedAt", INSTANT)
      .addColumn("failures", "integer", counter)
      .addColumn("problem", "text")
      .addColumn("message", "text")
      .addPrimaryKeyConstraint("ltiMark_key", ["columnId", "subject"]),
    schema.createIndex("ltiMark_by_enrolmentId").on("ltiMark").column("enrolmentId"),
    schema
      .createIndex("ltiMark_waiting")
      .on("ltiMark")
      .columns(["columnId", "sendAt"])
      .where(sql<boolean>`"sendAt" is not null`),
    schema
      .createTable("ltiPause")
      .addColumn("id", "text", key)
      .addColumn("platformId", "text", belongsTo("ltiPlatform"))
      .addColumn("columnId", "text", mayBelongTo("ltiColumn"))
      .addColumn("until", INSTANT, required)
      .addColumn("failures", "integer", counter)
      .addColumn("problem", "text")
      .addColumn("message", "text"),
    schema
      .createTable("ltiSweep")
      .addColumn("classId", "text", (column) =>
        key(column.references("ltiCourse.classId").onDelete("cascade")),
      )
      .addColumn("sender", "text")
      .addColumn("activeAt", INSTANT, required)
      .addColumn("dueAt", INSTANT, required)
      .addColumn("restsUntil", INSTANT, counter)
      .addColumn("leaseUntil", INSTANT)
      .addColumn("version", "integer", counter)
      .addColumn("fault", "text"),
    schema
      .createTable("ltiRevision")
      .addColumn("enrolmentId", "text", (column) => key(belongsTo("enrolment")(column)))
      .addColumn("revision", "integer", required),
  ];
  for (const statement of statements) await statement.execute();
}
