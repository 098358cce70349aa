/**
 * A backup is a SQLite file, whichever database it is of. Neither command migrates, so a restored
 * database also suits the version that wrote it. Both throw a message for the operator.
 */
import { existsSync } from "node:fs";
import { Kysely } from "kysely";
import type { Settings } from "../settings";
import { kindOfBackup, soundFormatOf, warnOfMissingLog } from "./backup/checks";
import { copyFromPostgres } from "./backup/from-postgres";
import { copyIntoPostgres, refuseUnlessEmpty } from "./backup/into-postgres";
import { pgRestore } from "./backup/pg-restore";
import { withSqlite, writeWhole } from "./backup/sqlite-file";
import type { Warnings } from "./backup/tables";
import { postgresDialect } from "./postgres";
import { createFolder, sqliteFileIn } from "./sqlite";
import type { Db } from "./tables";

/** Gives one connection with no deadlines. A transaction that is left open is rolled back. */
async function withPostgres<Value>(url: string, work: (db: Db) => Promise<Value>): Promise<Value> {
  const db: Db = new Kysely({ dialect: postgresDialect(url, "copying") });
  return db
    .connection()
    .execute(work)
    .finally(() => db.destroy());
}

/** Unlike a copy of the file, this is of one moment, and has the changes in the `-wal` file. */
function copySqlite(from: string, to: string): Promise<Warnings> {
  return writeWhole(to, (partial) =>
    withSqlite(from, async (database) => {
      database.prepare("vacuum into ?").run(partial);
      return [];
    }),
  );
}

export async function backUp(
  { databaseUrl, dataFolder }: Settings,
  file: string,
): Promise<Warnings> {
  if (existsSync(file)) throw new Error(`${file} already exists. Name a new file`);
  if (databaseUrl)
    return writeWhole(file, (partial) =>
      withPostgres(databaseUrl, (db) => copyFromPostgres(db, partial)),
    );
  if (!existsSync(sqliteFileIn(dataFolder)))
    throw new Error(`there is no database in ${dataFolder}. Use the same --data as the server`);
  return copySqlite(sqliteFileIn(dataFolder), file);
}

async function restoreToPostgres(databaseUrl: string, file: string): Promise<Warnings> {
  await withPostgres(databaseUrl, refuseUnlessEmpty);
  if (kindOfBackup(file) === "pg_dump") {
    await pgRestore(databaseUrl, file);
    return [];
  }
  const format = await soundFormatOf(file);
  return withSqlite(file, (source) =>
    withPostgres(databaseUrl, (db) => copyIntoPostgres(source, format, db)),
  );
}

async function restoreToSqlite(dataFolder: string, file: string): Promise<Warnings> {
  const target = sqliteFileIn(dataFolder);
  // A log that was left behind would be played into the restored file.
  if (existsSync(target) || existsSync(`${target}-wal`))
    throw new Error(
      `${dataFolder} already has a database. Stop the server and move that folder away, or name a new one with --data`,
    );
  if (kindOfBackup(file) === "pg_dump")
    throw new Error(
      "it was made by pg_dump, which only PostgreSQL can read. Restore it with DATABASE_URL set, back that database up, and restore the new backup here",
    );
  await soundFormatOf(file);
  createFolder(dataFolder);
  return copySqlite(file, target);
}

/** Only into an empty place, so that it can destroy nothing. */
export async function restore(
  { databaseUrl, dataFolder }: Settings,
  file: string,
): Promise<Warnings> {
  if (!existsSync(file)) throw new Error(`${file} does not exist`);
  const warnings = warnOfMissingLog(file);
  const restoring = databaseUrl
    ? restoreToPostgres(databaseUrl, file)
    : restoreToSqlite(dataFolder, file);
  return [...warnings, ...(await restoring)];
}
