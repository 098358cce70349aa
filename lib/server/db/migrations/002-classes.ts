import type { Kysely } from "kysely";
import { belongsTo, counter, INSTANT, key, mayBelongTo, required, unique } from "./columns";

const INDEXES: [table: string, ...columns: string[]][] = [
  ["teacher", "userId"],
  ["enrolment", "classId"],
  ["personalLink", "enrolmentId"],
  ["seat", "enrolmentId"],
  ["assignment", "classId"],
  ["extension", "enrolmentId"],
  ["override", "assignmentId"],
  ["override", "enrolmentId"],
  ["attempt", "retryAt"],
  ["grading", "attemptId"],
  ["comment", "classId", "lesson"],
  ["comment", "enrolmentId"],
];

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema
      .createTable("class")
      .addColumn("id", "text", key)
      .addColumn("name", "text", required)
      .addColumn("timeZone", "text", required)
      .addColumn("joinCode", "text", unique)
      .addColumn("joinKey", "text", unique)
      .addColumn("isJoinable", "integer", required)
      .addColumn("rosterColumns", "text", required)
      .addColumn("createdAt", INSTANT, required),
    schema
      .createTable("invitation")
      .addColumn("tokenHash", "text", key)
      .addColumn("purpose", "text", required)
      .addColumn("userId", "text", mayBelongTo("user"))
      .addColumn("classId", "text", mayBelongTo("class"))
      .addColumn("expiresAt", INSTANT, required),
    schema
      .createTable("teacher")
      .addColumn("classId", "text", belongsTo("class"))
      .addColumn("userId", "text", belongsTo("user"))
      .addColumn("isOwner", "integer", required)
      .addPrimaryKeyConstraint("teacher_key", ["classId", "userId"]),
    schema
      .createTable("enrolment")
      .addColumn("id", "text", key)
      .addColumn("classId", "text", belongsTo("class"))
      .addColumn("name", "text", required)
      .addColumn("identity", "text")
      .addColumn("previewOf", "text")
      .addColumn("joinedAt", INSTANT)
      .addColumn("removedAt", INSTANT)
      .addColumn("revision", "integer", counter)
      .addColumn("storedSize", "integer", counter),
    schema
      .createTable("personalLink")
      .addColumn("token", "text", key)
      .addColumn("enrolmentId", "text", belongsTo("enrolment"))
      .addColumn("owner", "text", required),
    schema
      .createTable("seat")
      .addColumn("userId", "text", belongsTo("user"))
      .addColumn("classId", "text", belongsTo("class"))
      .addColumn("enrolmentId", "text", belongsTo("enrolment"))
      .addColumn("owner", "text", required)
      .addPrimaryKeyConstraint("seat_key", ["userId", "classId"]),
    schema
      .createTable("assignment")
      .addColumn("id", "text", key)
      .addColumn("classId", "text", belongsTo("class"))
      .addColumn("title", "text", required)
      .addColumn("items", "text", required)
      .addColumn("opensAt", INSTANT)
      .addColumn("dueAt", INSTANT)
      .addColumn("lateRule", "text", required)
      .addColumn("percentPerDay", "double precision", required)
      .addColumn("createdAt", INSTANT, required),
    schema
      .createTable("extension")
      .addColumn("assignmentId", "text", belongsTo("assignment"))
      .addColumn("enrolmentId", "text", belongsTo("enrolment"))
      .addColumn("days", "integer", required)
      .addPrimaryKeyConstraint("extension_key", ["assignmentId", "enrolmentId"]),
    schema
      .createTable("override")
      .addColumn("id", "text", key)
      .addColumn("assignmentId", "text", belongsTo("assignment"))
      .addColumn("enrolmentId", "text", belongsTo("enrolment"))
      .addColumn("kind", "text", required)
      .addColumn("points", "double precision")
      .addColumn("reason", "text", required)
      .addColumn("madeBy", "text", required)
      .addColumn("at", INSTANT, required),
    schema
      .createTable("attempt")
      .addColumn("id", "text", key)
      .addColumn("enrolmentId", "text", belongsTo("enrolment"))
      .addColumn("clientId", "text", required)
      .addColumn("exercise", "text", required)
      .addColumn("claimedAt", INSTANT, required)
      .addColumn("receivedAt", INSTANT, required)
      .addColumn("claim", "text")
      .addColumn("sawSolution", "integer", required)
      .addColumn("gradingId", "text")
      .addColumn("proposedId", "text")
      .addColumn("tries", "integer", required)
      .addColumn("retryAt", INSTANT)
      .addColumn("revision", "integer", required)
      .addColumn("answer", "text", required)
      .addUniqueConstraint("attempt_once", ["enrolmentId", "clientId"]),
    schema
      .createTable("grading")
      .addColumn("id", "text", key)
      .addColumn("attemptId", "text", belongsTo("attempt"))
      .addColumn("exerciseVersion", "text", required)
      .addColumn("graderVersion", "integer", required)
      .addColumn("score", "double precision", required)
      .addColumn("passed", "integer", required)
      .addColumn("failed", "text", required)
      .addColumn("unsure", "text", required)
      .addColumn("at", INSTANT, required)
      .addColumn("result", "text", required),
    schema
      .createTable("ruling")
      .addColumn("attemptId", "text", belongsTo("attempt"))
      .addColumn("checkId", "text", required)
      .addColumn("status", "text", required)
      .addColumn("message", "text", required)
      .addColumn("note", "text", required)
      .addColumn("madeBy", "text", required)
      .addColumn("at", INSTANT, required)
      .addPrimaryKeyConstraint("ruling_key", ["attemptId", "checkId"]),
    schema
      .createTable("record")
      .addColumn("enrolmentId", "text", belongsTo("enrolment"))
      .addColumn("type", "text", required)
      .addColumn("id", "text", required)
      .addColumn("at", INSTANT, required)
      .addColumn("revision", "integer", required)
      .addColumn("size", "integer", required)
      .addColumn("body", "text", required)
      .addPrimaryKeyConstraint("record_key", ["enrolmentId", "type", "id"]),
    schema
      .createTable("comment")
      .addColumn("id", "text", key)
      .addColumn("classId", "text", belongsTo("class"))
      .addColumn("lesson", "text", required)
      .addColumn("enrolmentId", "text", mayBelongTo("enrolment"))
      .addColumn("userId", "text", mayBelongTo("user"))
      .addColumn("text", "text", required)
      .addColumn("at", INSTANT, required),
    ...INDEXES.map(([table, ...columns]) =>
      schema
        .createIndex([table, "by", ...columns].join("_"))
        .on(table)
        .columns(columns),
    ),
  ];
  for (const statement of statements) await statement.execute();
}
