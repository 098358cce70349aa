import type { ColumnDefinitionBuilderCallback, Kysely } from "kysely";
import { belongsTo, counter, INSTANT, key, mayBelongTo, required } from "./columns";

const INDEXES: [table: string, ...columns: string[]][] = [
  ["round", "classId"],
  ["version", "roundId", "authorId"],
  ["version", "authorId"],
  ["participant", "enrolmentId"],
  ["review", "roundId"],
  ["review", "reviewerId"],
  ["review", "authorId"],
  ["review", "versionId"],
];

/** A reviewer keeps their credit when the work that they reviewed is erased. */
const outlives =
  (table: string): ColumnDefinitionBuilderCallback =>
  (column) =>
    column.references(`${table}.id`).onDelete("set null");

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema
      .alterTable("class")
      .addColumn("kind", "text", (column) => column.notNull().defaultTo("class")),
    schema.alterTable("enrolment").addColumn("isHost", "integer", counter),
    schema
      .createTable("round")
      .addColumn("id", "text", key)
      .addColumn("classId", "text", belongsTo("class"))
      .addColumn("assignmentId", "text", mayBelongTo("assignment"))
      .addColumn("terms", "text")
      .addUniqueConstraint("round_once", ["assignmentId"]),
    schema
      .createTable("participant")
      .addColumn("roundId", "text", belongsTo("round"))
      .addColumn("enrolmentId", "text", belongsTo("enrolment"))
      .addColumn("workingCopy", "text")
      .addColumn("peerScore", "double precision")
      .addColumn("peerReason", "text")
      .addPrimaryKeyConstraint("participant_key", ["roundId", "enrolmentId"]),
    schema
      .createTable("version")
      .addColumn("id", "text", key)
      .addColumn("roundId", "text", belongsTo("round"))
      .addColumn("authorId", "text", belongsTo("enrolment"))
      .addColumn("at", INSTANT, required)
      .addColumn("requests", "text", required)
      .addColumn("text", "text", required)
      .addColumn("analysis", "text", required),
    schema
      .createTable("review")
      .addColumn("id", "text", key)
      .addColumn("roundId", "text", belongsTo("round"))
      .addColumn("reviewerId", "text", belongsTo("enrolment"))
      .addColumn("kind", "text", required)
      .addColumn("authorId", "text", outlives("enrolment"))
      .addColumn("versionId", "text", outlives("version"))
      .addColumn("stockId", "text")
      .addColumn("state", "text", required)
      .addColumn("startedAt", INSTANT, required)
      .addColumn("leaseUntil", INSTANT, required)
      .addColumn("submittedAt", INSTANT)
      .addColumn("score", "double precision")
      .addColumn("report", "text")
      .addColumn("call", "text")
      .addColumn("draft", "text"),
    schema
      .createTable("response")
      .addColumn("reviewId", "text", belongsTo("review"))
      .addColumn("point", "text", required)
      .addColumn("verdict", "text")
      .addColumn("isHelpful", "integer", counter)
      .addColumn("reply", "text")
      .addPrimaryKeyConstraint("response_key", ["reviewId", "point"]),
    ...INDEXES.map(([table, ...columns]) =>
      schema
        .createIndex([table, "by", ...columns].join("_"))
        .on(table)
        .columns(columns),
    ),
  ];
  for (const statement of statements) await statement.execute();
}
