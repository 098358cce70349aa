import { PostgresDialect, sql, type Dialect } from "kysely";
import pg from "pg";
import { SetupError } from "../settings";
import { addressForDriver } from "./postgres-address";
import type { Db } from "./tables";

/**
 * A query that waited for ever would keep its connection from everybody else. The longer limit
 * leaves time to delete the largest class. They are set by a query, since poolers refuse them at login.
 */
const DEADLINES = "set lock_timeout = '5s'; set statement_timeout = '2min'";

const SESSIONS = {
  serving: DEADLINES,
  // One query could otherwise take every core of the database's machine.
  reporting: `${DEADLINES}; set max_parallel_workers_per_gather = 0; set jit = off`,
  // A migration takes as long as it takes, and other processes wait for it.
  migrating: "",
  // Whatever the host has set, a backup has time, and reads numbers and dates exactly.
  copying: [
    "set statement_timeout = 0",
    "set idle_in_transaction_session_timeout = 0",
    "set extra_float_digits = 3",
    "set datestyle = iso",
  ].join("; "),
};

export function postgresDialect(databaseUrl: string, use: keyof typeof SESSIONS): Dialect {
  const pool = new pg.Pool({
    connectionString: addressForDriver(databaseUrl),
    connectionTimeoutMillis: 5000,
    // A host that vanishes closes no connection, and the system would take two hours to notice.
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    onConnect: (client) => client.query(SESSIONS[use]),
  });
  // A dropped connection fails its query and is replaced. Unheard, its event would end the process.
  pool.on("error", () => undefined);
  pool.on("connect", (client) => client.on("error", () => undefined));
  return new PostgresDialect({ pool });
}

/** Another would work until somebody wrote a character that it lacks. SQL_ASCII stores any bytes. */
export async function refuseOtherEncoding(db: Db): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding;
  if (encoding === "UTF8" || encoding === "SQL_ASCII") return;
  throw new SetupError(
    `the database's encoding is ${encoding}, which cannot store all text. Create one with "createdb --encoding UTF8 --template template0"`,
  );
}
