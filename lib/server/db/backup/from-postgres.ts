import path from "node:path";
import { Kysely, sql } from "kysely";
import type Database from "libsql";
import { migrate, migrationsOf } from "../migrate";
import { sqliteDialect } from "../sqlite";
import type { Db } from "../tables";
import { formatAmong } from "./checks";
import { withSqlite } from "./sqlite-file";
import {
  columnsInPostgres,
  columnsInSqlite,
  compareColumns,
  failureIn,
  namesOf,
  quoted,
  tablesOf,
  type Table,
  type Warnings,
} from "./tables";

const ROWS_AT_ONCE = 500;

/** As better-auth stores them there. No other table has these types. */
function forSqlite(value: unknown): unknown {
  if (value instanceof Date) return value.toISOString();
  return typeof value === "boolean" ? Number(value) : value;
}

async function copyTable(
  db: Db,
  { name, columns }: Table,
  target: Database.Database,
): Promise<void> {
  const [table, names] = [quoted(name), namesOf(columns)];
  // Migrations add rows of their own, such as a new secret.
  target.exec(`delete from ${table}`);
  const places = columns.map(() => "?").join();
  const insert = target.prepare(`insert into ${table} (${names}) values (${places})`);
  await sql.raw(`declare copied no scroll cursor for select ${names} from ${table}`).execute(db);
  const fetchRows = sql.raw<Record<string, unknown>>(`fetch ${ROWS_AT_ONCE} from copied`);
  for (;;) {
    const { rows } = await fetchRows.execute(db);
    if (rows.length === 0) break;
    for (const row of rows) insert.run(columns.map((column) => forSqlite(row[column.name])));
  }
  await sql`close copied`.execute(db);
}

/** Fills a data folder's empty file with what one connection sees at one moment. */
export async function copyFromPostgres(db: Db, file: string): Promise<Warnings> {
  await sql`begin isolation level repeatable read, read only`.execute(db);
  const format = formatAmong(await migrationsOf(db));
  if (!format)
    throw new Error("the database has no Toolwright data. Use the same DATABASE_URL as the server");
  const empty: Db = new Kysely({ dialect: sqliteDialect(path.dirname(file)) });
  await migrate(empty, { format }).finally(() => empty.destroy());

  return withSqlite(file, async (target) => {
    const columns = columnsInSqlite(target);
    const warnings = compareColumns(await columnsInPostgres(db), columns);
    // PostgreSQL has checked the references, so the tables may come in any order.
    target.exec("pragma foreign_keys = off; pragma cache_size = -64000; begin");
    for (const table of tablesOf(columns))
      await copyTable(db, table, target).catch(failureIn(table));
    target.exec("commit");
    return warnings;
  });
}
