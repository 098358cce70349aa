/** What is copied is read from the databases themselves, so a new table needs no change here. */
import { groupBy } from "es-toolkit";
import { sql } from "kysely";
import type Database from "libsql";
import type { Db } from "../tables";

/** What the operator should know about a copy that succeeded. */
export type Warnings = string[];

/** `type` is its own database's name for it. */
export type Column = { table: string; name: string; type: string };

export type Table = { name: string; columns: Column[] };

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

export const namesOf = (columns: Column[]): string =>
  columns.map(({ name }) => quoted(name)).join();

export function columnsInSqlite(database: Database.Database): Column[] {
  const query = `
    select owner.name as "table", info.name, info.type
    from sqlite_master as owner, pragma_table_info(owner.name) as info
    where owner.type = 'table' and owner.name not glob 'sqlite_*'
    order by owner.name, info.cid`;
  return database.prepare(query).all() as Column[];
}

export async function columnsInPostgres(db: Db): Promise<Column[]> {
  const { rows } = await sql<Column>`
    select relname as "table", attname as name, format_type(atttypid, atttypmod) as type
    from pg_class
    join pg_namespace on pg_namespace.oid = relnamespace
    join pg_attribute on attrelid = pg_class.oid
    where nspname = current_schema() and relkind in ('r', 'p') and attnum > 0 and not attisdropped
    order by relname, attnum`.execute(db);
  return rows;
}

export function tablesOf(columns: Column[]): Table[] {
  const byTable = groupBy(columns, ({ table }) => table);
  return Object.entries(byTable).map(([name, own]) => ({ name, columns: own }));
}

const without = (columns: Column[], others: Column[]): Column[] =>
  columns.filter(({ table, name }) => !others.some((it) => it.table === table && it.name === name));

/** The target has just been made in the source's format, so they differ only by what somebody else did. */
export function compareColumns(source: Column[], target: Column[]): Warnings {
  const [missing] = without(target, source);
  if (missing) throw new Error(`it lacks the column ${missing.table}.${missing.name}`);
  const ours = new Set(target.map(({ table }) => table));
  const extra = without(source, target).map(({ table, name }) =>
    ours.has(table) ? `the column ${table}.${name}` : `the table ${table}`,
  );
  return [...new Set(extra)].map((what) => `${what} is not Toolwright's, and was left out`);
}

/** A driver's error seldom says which table it is about. */
export function failureIn({ name }: Table): (cause: Error) => never {
  return (cause) => {
    throw new Error(`the table ${name} could not be copied: ${cause.message}`, { cause });
  };
}
