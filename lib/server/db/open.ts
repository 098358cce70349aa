import { Kysely, sql } from "kysely";
import type { Settings } from "../settings";
import { migrate, refuseNewerFormat } from "./migrate";
import { postgresDialect } from "./postgres";
import { sqliteDialect, sqliteReadingDialect } from "./sqlite";
import type { Db } from "./tables";

async function openSqlite(dataFolder: string): Promise<Db> {
  const db: Db = new Kysely({ dialect: sqliteDialect(dataFolder) });
  try {
    await refuseNewerFormat(db);
    // This writes to the file, so it waits until the format is known to be ours.
    await sql`pragma journal_mode = wal`.execute(db);
    await migrate(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

async function openPostgres(databaseUrl: string): Promise<Db> {
  const patient: Db = new Kysely({
    dialect: postgresDialect(databaseUrl, "migrating"),
  });
  try {
    await refuseNewerFormat(patient);
    await migrate(patient);
  } finally {
    await patient.destroy();
  }
  return new Kysely({ dialect: postgresDialect(databaseUrl, "serving") });
}

export function openDatabase({ databaseUrl, dataFolder }: Settings): Promise<Db> {
  return databaseUrl ? openPostgres(databaseUrl) : openSqlite(dataFolder);
}

/** Further connections to a database that `openDatabase` has opened. */
export function openForReading({ databaseUrl, dataFolder }: Settings): Db {
  return new Kysely({
    dialect: databaseUrl
      ? postgresDialect(databaseUrl, "reporting")
      : sqliteReadingDialect(dataFolder),
  });
}
