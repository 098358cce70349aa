import { randomBytes } from "node:crypto";
import { withTimeout } from "es-toolkit";
import { sql } from "kysely";
import type { App } from "../app";
import type { Db } from "../db/tables";

const TIMEOUT_MS = 4000;

/** More than a submission writes. A smaller write could fit in the space that a failed one left. */
const PROBE_BYTES = 256 * 1024;

/** The deleted row's pages still go to the log, where every write goes first. */
async function writeToSqlite(db: Db): Promise<void> {
  const value = randomBytes(PROBE_BYTES / 2).toString("hex");
  await db.insertInto("setting").values({ name: "health", value }).execute();
  await db.deleteFrom("setting").where("name", "=", "health").execute();
}

/** A lasting table may have room inside it while the disk has none. A new one needs the disk. */
async function writeToPostgres(db: Db): Promise<void> {
  await sql`set local statement_timeout = ${sql.lit(TIMEOUT_MS)}`.execute(db);
  await db.updateTable("setting").set({ value: "" }).where("name", "=", "").execute();
  await sql`
    create temporary table health on commit drop as
    select repeat('x', 1024) from generate_series(1, ${sql.lit(PROBE_BYTES / 1024)})`.execute(db);
}

function tryWriting({ db, settings }: App): Promise<void> {
  return db.transaction().execute(settings.databaseUrl ? writeToPostgres : writeToSqlite);
}

/** Checks that overlap share one, so that they can never use up the connections. */
let probe: Promise<boolean> | undefined;

export async function health(openApp: () => Promise<App>): Promise<Response> {
  probe ??= withTimeout(() => openApp().then(tryWriting), TIMEOUT_MS)
    .then(
      () => true,
      () => false,
    )
    .finally(() => (probe = undefined));
  const ok = await probe;
  return Response.json(
    { ok },
    { status: ok ? 200 : 503, headers: { "Cache-Control": "no-store" } },
  );
}
