import { Kysely, PostgresDialect, type Dialect } from "kysely";
import pg from "pg";
import type { Settings } from "../settings";
import { migrate } from "./migrate";
import { sqliteDialect } from "./sqlite";
import type { Db } from "./tables";

function postgresDialect(connectionString: string): Dialect {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 5000 });
  // A dropped connection fails its query and is replaced. Unheard, its event would end the process.
  pool.on("error", () => undefined);
  pool.on("connect", (client) => client.on("error", () => undefined));
  return new PostgresDialect({ pool });
}

export async function openDatabase({ databaseUrl, dataFolder }: Settings): Promise<Db> {
  const db: Db = new Kysely({
    dialect: databaseUrl ? postgresDialect(databaseUrl) : sqliteDialect(dataFolder),
  });
  try {
    await migrate(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
