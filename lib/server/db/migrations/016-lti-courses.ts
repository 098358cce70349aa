import type { Kysely } from "kysely";
import { belongsTo, INSTANT, key, required } from "./columns";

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
    schema
      .createTable("ltiColumn")
      .addColumn("id", "text", key)
      .addColumn("classId", "text", (column) =>
        column.references("ltiCourse.classId").onDelete("cascade").notNull(),
      )
      .addColumn("assignmentId", "text", belongsTo("assignment"))
      .addColumn("url", "text", required)
      .addUniqueConstraint("ltiColumn_url", ["classId", "url"]),
  ];
  for (const statement of statements) await statement.execute();
}
