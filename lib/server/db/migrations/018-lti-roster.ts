import type { Kysely } from "kysely";
import { belongsTo, INSTANT, key, required } from "./columns";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema.alterTable("ltiStudent").addColumn("name", "text"),
    schema.alterTable("ltiStudent").addColumn("launchedAt", INSTANT),
    schema.alterTable("ltiStudent").addColumn("droppedAt", INSTANT),
    schema.alterTable("teacher").addColumn("launchedAt", INSTANT),
    schema
      .createTable("ltiRoster")
      .addColumn("classId", "text", (column) =>
        key(column.references("ltiCourse.classId").onDelete("cascade")),
      )
      .addColumn("triedAt", INSTANT, required)
      .addColumn("leaseUntil", INSTANT)
      .addColumn("syncedAt", INSTANT)
      .addColumn("result", "text")
      .addColumn("failure", "text"),
    schema
      .createTable("ltiErasure")
      .addColumn("assignmentId", "text", (column) => key(belongsTo("assignment")(column)))
      .addColumn("at", INSTANT, required),
  ];
  for (const statement of statements) await statement.execute();
}
