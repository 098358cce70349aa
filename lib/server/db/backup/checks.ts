/** Whether a file or a database can be copied whole. */
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { Kysely, SqliteDialect, type SqliteDatabase } from "kysely";
import type Database from "libsql";
import { isKnownMigration, migrationsOf } from "../migrate";
import type { Db } from "../tables";
import { withSqlite } from "./sqlite-file";
import type { Warnings } from "./tables";

const NOT_A_BACKUP = "it is not a backup of Toolwright";

// To read a server's own file, SQLite makes files beside it.
const SQLITE_CANTOPEN = 14;
const SQLITE_READONLY_DIRECTORY = 1544;

function headerOf(file: string): Buffer {
  if (!statSync(file).isFile()) throw new Error(`${file} is not a file`);
  const bytes = Buffer.alloc(20);
  const handle = openSync(file, "r");
  readSync(handle, bytes);
  closeSync(handle);
  return bytes;
}

export function kindOfBackup(file: string): "SQLite" | "pg_dump" {
  const start = headerOf(file).toString("latin1");
  if (start.startsWith("SQLite format 3")) return "SQLite";
  if (start.startsWith("PGDMP")) return "pg_dump";
  throw new Error(NOT_A_BACKUP);
}

/** A server's own file is marked as having a log, and a backup never is. */
export function warnOfMissingLog(file: string): Warnings {
  const usesLog = kindOfBackup(file) === "SQLite" && headerOf(file)[18] === 2;
  if (!usesLog || statSync(`${file}-wal`, { throwIfNoEntry: false })?.size) return [];
  return [
    "this is a server's own file, not a backup, and may lack its latest changes. If the original has a -wal file beside it that is not empty, copy both and restore again",
  ];
}

/** The last of a database's migrations, or none if it is not Toolwright's. A newer one is refused. */
export function formatAmong(migrations: string[]): string | undefined {
  if (!migrations.some(isKnownMigration)) return undefined;
  const unknown = migrations.find((name) => !isKnownMigration(name));
  if (unknown)
    throw new Error(`it was written by a newer Toolwright (format ${unknown}). Use that version`);
  return migrations.at(-1);
}

function damageIn(database: Database.Database, size: number): string | undefined {
  const pragma = (name: string): unknown => database.prepare(`pragma ${name}`).pluck().all()[0];
  try {
    // SQLite would fill the rest of the page with zeros, and might find no fault.
    if (size % Number(pragma("page_size")) !== 0) return "its end is missing";
    const finding = String(pragma("quick_check(1)"));
    return finding === "ok" ? undefined : finding.replaceAll("\n", " ");
  } catch (error) {
    const { rawCode, message } = error as Error & { rawCode?: number };
    if (rawCode === SQLITE_READONLY_DIRECTORY || rawCode === SQLITE_CANTOPEN)
      throw new Error(
        "SQLite cannot open it there. Copy it, with any -wal file beside it, to a folder where you can write",
      );
    return message;
  }
}

/** Of a SQLite file, which must be a complete backup that this version can read. */
export function soundFormatOf(file: string): Promise<string> {
  return withSqlite(file, async (database) => {
    const damage = damageIn(database, statSync(file).size);
    if (damage) throw new Error(`the backup is incomplete or damaged (${damage})`);
    const dialect = new SqliteDialect({ database: database as unknown as SqliteDatabase });
    const db: Db = new Kysely({ dialect });
    const format = formatAmong(await migrationsOf(db));
    if (!format) throw new Error(NOT_A_BACKUP);
    return format;
  });
}
