import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdtempSync,
  openSync,
  renameSync,
  rmSync,
} from "node:fs";
import path from "node:path";
import Database from "libsql";
import { createPrivately, sqliteFileIn } from "../sqlite";

export async function withSqlite<Value>(
  file: string,
  work: (database: Database.Database) => Promise<Value>,
): Promise<Value> {
  // The driver would take a name such as `file:x` for an address.
  const database = new Database(path.resolve(file), { timeout: 5000 });
  return work(database).finally(() => database.close());
}

function flush(file: string): void {
  const handle = openSync(file, "r+");
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

/** The file gets its name only once it is whole. Until then it and its journal are in a private folder. */
export async function writeWhole<Value>(
  file: string,
  write: (partial: string) => Promise<Value>,
): Promise<Value> {
  const parent = path.dirname(file);
  if (!existsSync(parent)) throw new Error(`the folder ${parent} does not exist`);
  const folder = mkdtempSync(`${path.resolve(file)}.partial-`);
  const discard = (): void => rmSync(folder, { recursive: true, force: true });
  process.on("exit", discard);
  try {
    const partial = sqliteFileIn(folder);
    createPrivately(partial, "wx");
    const value = await write(partial);
    flush(partial);
    if (existsSync(file)) throw new Error(`another program has made ${file} in the meantime`);
    renameSync(partial, file);
    return value;
  } finally {
    process.off("exit", discard);
    discard();
  }
}
