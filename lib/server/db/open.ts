import { existsSync } from "node:fs";
import { Kysely, sql } from "kysely";
import type { Settings } from "../settings";
import { migrate, migrationsOf, refuseNewerFormat } from "./migrate";
import { postgresDialect, refuseOtherEncoding } from "./postgres";
import { sqliteDialect, sqliteFileIn, sqliteReadingDialect } from "./sqlite";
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
    if ((await migrationsOf(patient)).length === 0) await refuseOtherEncoding(patient);
    await migrate(patient);
  } finally {
    await patient.destroy();
  }
  return new Kysely({ dialect: postgresDialect(databaseUrl, "serving") });
}

export function openDatabase({ databaseUrl, dataFolder }: Settings): Promise<Db> {
  return databaseUrl ? openPostgres(databaseUrl) : openSqlite(dataFolder);
}

/** Whether a server or a restore has made one. Asking changes nothing. */
export async function hasDatabase({ databaseUrl, dataFolder }: Settings): Promise<boolean> {
  if (!databaseUrl) return existsSync(sqliteFileIn(dataFolder));
  const db: Db = new Kysely({ dialect: postgresDialect(databaseUrl, "serving") });
  const migrations = await migrationsOf(db).finally(() => db.destroy());
  return migrations.length > 0;
}

/** Further connections to a database that `openDatabase` has opened. */
export function openForReading({ databaseUrl, dataFolder }: Settings): Db {
  return new Kysely({
    dialect: databaseUrl
      ? postgresDialect(databaseUrl, "reporting")
      : sqliteReadingDialect(dataFolder),
  });
}
