import { closeSync, mkdirSync, openSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  sql,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Dialect,
  type SqliteDatabase,
} from "kysely";
import Database from "libsql";
import type { Db } from "./tables";
import { keepingStatements } from "./statements";

const LOCK_PATIENCE_MS = 3000;
const LOCK_POLL_MS = 20;

export const sqliteFileIn = (folder: string): string => path.join(folder, "toolwright.db");

/**
 * Every write first takes the lock with `exec`. libsql does not reset a prepared statement that
 * meets a lock, and until it is collected, later writes would seem to succeed and not be committed.
 */
class LockingDriver extends SqliteDriver {
  /** Shared by all writes, so that those in the queue do not each wait a lock out again. */
  private lockedOut: { since: number; lastMet: number } | undefined;

  constructor(private readonly file: Database.Database) {
    super({ database: keepingStatements(file) });
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    return {
      executeQuery: (query) =>
        this.file.inTransaction || /^(?:select|pragma)\b/.test(query.sql)
          ? connection.executeQuery(query)
          : this.inOwnTransaction(() => connection.executeQuery(query)),
      streamQuery: (query) => connection.streamQuery(query),
    };
  }

  /** It polls, since SQLite's own wait would hold up every request, lessons too. */
  override async beginTransaction(): Promise<void> {
    for (;;) {
      try {
        this.file.exec("begin immediate");
        this.lockedOut = undefined;
        return;
      } catch (error) {
        if (!String((error as { code?: string }).code).startsWith("SQLITE_BUSY")) throw error;
        const now = performance.now();
        const earlier = this.lockedOut;
        const since = earlier && now - earlier.lastMet < LOCK_PATIENCE_MS ? earlier.since : now;
        this.lockedOut = { since, lastMet: now };
        if (now - since > LOCK_PATIENCE_MS) throw error;
        await sleep(LOCK_POLL_MS);
      }
    }
  }

  override async commitTransaction(): Promise<void> {
    this.file.exec("commit");
  }

  /** A full disk ends the transaction by itself. */
  override async rollbackTransaction(): Promise<void> {
    if (this.file.inTransaction) this.file.exec("rollback");
  }

  private async inOwnTransaction<Value>(write: () => Promise<Value>): Promise<Value> {
    await this.beginTransaction();
    try {
      const value = await write();
      await this.commitTransaction();
      return value;
    } finally {
      await this.rollbackTransaction();
    }
  }
}

/** Otherwise Kysely migrates outside a transaction, and an interruption leaves half a schema. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** A database holds the signing secret, so only its owner may read it. */
export function createPrivately(file: string, flags: "a" | "wx"): void {
  closeSync(openSync(file, flags, 0o600));
}

export function createFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
}

function openFile(folder: string): Database.Database {
  createFolder(folder);
  createPrivately(sqliteFileIn(folder), "a");
  const database = new Database(sqliteFileIn(folder), { timeout: 0 });
  database.exec("pragma synchronous = full; pragma foreign_keys = on; pragma secure_delete = on");
  return database;
}

export function sqliteDialect(folder: string): Dialect {
  const file = openFile(folder);
  return Object.assign(new SqliteDialect({ database: file as unknown as SqliteDatabase }), {
    createDriver: () => new LockingDriver(file),
    createAdapter: () => new TransactionalAdapter(),
  });
}

/**
 * A reader of a file in WAL mode makes no writer wait. Only SQLite may open the file here: closing
 * any other handle on it would drop the locks of the whole process.
 */
export function sqliteReadingDialect(folder: string): Dialect {
  const file = new Database(sqliteFileIn(folder), { timeout: LOCK_PATIENCE_MS });
  file.exec("pragma query_only = on");
  return new SqliteDialect({ database: keepingStatements(file) });
}

/** Moves the log's changes into the file, and says if it could. libsql does not do so on closing. */
export async function checkpoint(db: Db): Promise<boolean> {
  const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
  return !rows[0]?.busy;
}

const LOG_PATIENCE_MS = 10_000;
const LOG_POLL_MS = 200;

/**
 * `secure_delete` overwrites deleted text, but the old pages stay in the file and its log until a
 * checkpoint. That has to wait for readers. If one reads for too long, later writes do the job.
 */
export async function emptyLog(db: Db): Promise<void> {
  const end = performance.now() + LOG_PATIENCE_MS;
  while (performance.now() < end) {
    if (await checkpoint(db)) return;
    await sleep(LOG_POLL_MS);
  }
  console.error("Erased data stays in the database’s log for now, because it is being read.");
}
