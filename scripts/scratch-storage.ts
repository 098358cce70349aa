import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import pg from "pg";

export type DatabaseKind = "SQLite" | "PostgreSQL";

/** The variables that point a server at it. */
export type Scratch = {
  env: { TOOLWRIGHT_DATA: string; DATABASE_URL: string };
  discard: () => Promise<void>;
};

const SERVER = process.env.TEST_DATABASE_URL;

export const DATABASE_KINDS: DatabaseKind[] = SERVER ? ["SQLite", "PostgreSQL"] : ["SQLite"];

async function administer(statement: string): Promise<void> {
  const client = new pg.Client(SERVER);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty database for one test or benchmark. */
export async function scratchStorage(kind: DatabaseKind = "SQLite"): Promise<Scratch> {
  const folder = mkdtempSync(path.join(tmpdir(), "toolwright-test-"));
  const name = kind === "PostgreSQL" && `test_${randomBytes(8).toString("hex")}`;
  if (name) await administer(`create database ${name}`);
  const url = name ? Object.assign(new URL(SERVER ?? ""), { pathname: name }).href : "";
  return {
    env: { TOOLWRIGHT_DATA: path.join(folder, "data"), DATABASE_URL: url },
    async discard() {
      rmSync(folder, { recursive: true, force: true });
      if (name) await administer(`drop database ${name} with (force)`);
    },
  };
}
