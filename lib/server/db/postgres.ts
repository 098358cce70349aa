import { PostgresDialect, type Dialect } from "kysely";
import pg from "pg";
import { addressForDriver } from "./postgres-address";

/**
 * A query that waited for ever would keep its connection from everybody else. The longer limit
 * leaves time to delete the largest class. They are set by a query, since poolers refuse them at login.
 */
const DEADLINES = "set lock_timeout = '5s'; set statement_timeout = '2min'";

export function postgresDialect(databaseUrl: string, { hasDeadlines = true } = {}): Dialect {
  const pool = new pg.Pool({
    connectionString: addressForDriver(databaseUrl),
    connectionTimeoutMillis: 5000,
    // A host that vanishes closes no connection, and the system would take two hours to notice.
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    onConnect: hasDeadlines ? (client) => client.query(DEADLINES) : undefined,
  });
  // A dropped connection fails its query and is replaced. Unheard, its event would end the process.
  pool.on("error", () => undefined);
  pool.on("connect", (client) => client.on("error", () => undefined));
  return new PostgresDialect({ pool });
}
