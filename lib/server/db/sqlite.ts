import { closeSync, mkdirSync, openSync } from "node:fs";
import path from "node:path";
import {
  CompiledQuery,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Dialect,
  type SqliteDatabase,
} from "kysely";
import Database from "libsql";

export const sqliteFileIn = (folder: string): string => path.join(folder, "toolwright.db");

/** A transaction that reads first cannot wait for another process's write, and fails. This waits. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }
}

/** Otherwise Kysely migrates outside a transaction, and an interruption leaves half a schema. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function openFile(folder: string): SqliteDatabase {
  // It holds the signing secret, so only its owner may read it.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = sqliteFileIn(folder);
  closeSync(openSync(file, "a", 0o600));
  const database = new Database(file);
  database.exec(
    "pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on; pragma secure_delete = on",
  );
  return database as unknown as SqliteDatabase;
}

export function sqliteDialect(folder: string): Dialect {
  const config = { database: async () => openFile(folder) };
  return Object.assign(new SqliteDialect(config), {
    createDriver: () => new ImmediateDriver(config),
    createAdapter: () => new TransactionalAdapter(),
  });
}
