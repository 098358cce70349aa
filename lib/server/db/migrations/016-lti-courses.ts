import type { ColumnDefinitionBuilderCallback, Kysely } from "kysely";
import { belongsTo, INSTANT, key, required, unique } from "./columns";

const belongsToCourse: ColumnDefinitionBuilderCallback = (column) =>
  column.references("ltiCourse.classId").onDelete("cascade").notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema
      .createTable("ltiCourse")
      .addColumn("classId", "text", (column) => key(belongsTo("class")(column)))
      .addColumn("platformId", "text", belongsTo("ltiPlatform"))
      .addColumn("deploymentId", "text", required)
      .addColumn("contextId", "text", required)
      .addColumn("title", "text", required)
      .addColumn("lineItemsUrl", "text")
      .addColumn("membersUrl", "text")
      .addColumn("scopes", "text", required)
      .addColumn("linkedAt", INSTANT, required)
      .addUniqueConstraint("ltiCourse_context", ["platformId", "deploymentId", "contextId"]),
    schema
      .createTable("ltiLaunch")
      .addColumn("nonce", "text", key)
      .addColumn("platformId", "text")
      .addColumn("launch", "text")
      .addColumn("userId", "text")
      .addColumn("goTo", "text")
      .addColumn("expiresAt", INSTANT, required),
    schema
      .createTable("ltiAccount")
      .addColumn("issuer", "text", required)
      .addColumn("subject", "text", required)
      .addColumn("userId", "text", belongsTo("user"))
      .addPrimaryKeyConstraint("ltiAccount_key", ["issuer", "subject"]),
    schema
      .createTable("ltiStudent")
      .addColumn("enrolmentId", "text", (column) => key(belongsTo("enrolment")(column)))
      .addColumn("classId", "text", belongsTo("class"))
      .addColumn("issuer", "text", required)
      .addColumn("subject", "text", required)
      .addUniqueConstraint("ltiStudent_subject", ["classId", "issuer", "subject"]),
    schema.alterTable("assignment").addColumn("originId", "text"),
    schema
      .createTable("ltiColumn")
      .addColumn("id", "text", key)
      .addColumn("classId", "text", belongsToCourse)
      .addColumn("assignmentId", "text", belongsTo("assignment"))
      .addColumn("url", "text", unique)
      .addColumn("label", "text")
      .addColumn("scoreMaximum", "double precision")
      .addColumn("listedFor", "text"),
    schema.createIndex("ltiColumn_class").on("ltiColumn").column("classId"),
    schema
      .createTable("ltiMissingColumn")
      .addColumn("assignmentId", "text", (column) => key(belongsTo("assignment")(column)))
      .addColumn("classId", "text", belongsToCourse)
      .addColumn("state", "text", required)
      .addColumn("createAt", INSTANT),
    schema
      .createTable("ltiColumnCheck")
      .addColumn("classId", "text", (column) => key(belongsToCourse(column)))
      .addColumn("activeAt", INSTANT, required)
      .addColumn("nextAt", INSTANT)
      .addColumn("checkedAt", INSTANT)
      .addColumn("failure", "text"),
    schema
      .createTable("ltiTicket")
      .addColumn("tokenHash", "text", key)
      .addColumn("classId", "text", belongsToCourse)
      .addColumn("userId", "text", belongsTo("user"))
      .addColumn("settings", "text", required)
      .addColumn("expiresAt", INSTANT, required),
  ];
  for (const statement of statements) await statement.execute();
}
