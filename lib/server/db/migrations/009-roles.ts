import { sql, type ColumnDefinitionBuilderCallback, type Kysely } from "kysely";

const usually =
  (role: string): ColumnDefinitionBuilderCallback =>
  (column) =>
    column.notNull().defaultTo(role);

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable("user").addColumn("role", "text", usually("learner")).execute();
  await db.schema.alterTable("teacher").addColumn("role", "text", usually("instructor")).execute();
  // Until now, only instructors had an account with a name.
  await sql`update "user" set role = 'instructor' where "isAnonymous" is not true`.execute(db);
}
