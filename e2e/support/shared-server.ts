import path from "node:path";
import Database from "libsql";
import { sqliteFileIn } from "../../lib/server/db/sqlite";
import { startServer } from "../../scripts/start-server";

/** A second connection, which waits its turn if the server is writing. */
export const databaseOf = (server) =>
  new Database(sqliteFileIn(server.env.TOOLWRIGHT_DATA), { timeout: 5000 });

const snapshotOf = (server) => path.join(server.env.TOOLWRIGHT_DATA, "as-started.db");

function takeSnapshot(server) {
  const database = databaseOf(server);
  database.prepare("vacuum into ?").run(snapshotOf(server));
  database.close();
}

/** This also brings back the first instructor's link, which the server printed as it started. */
function restoreSnapshot(server) {
  const database = databaseOf(server);
  database.prepare("attach ? as snapshot").run(snapshotOf(server));
  const tables = database
    .prepare("select name from snapshot.sqlite_master where type = 'table'")
    .pluck()
    .all();
  database.exec("pragma foreign_keys = off; begin immediate");
  for (const table of tables) {
    database.exec(`delete from main."${table}"`);
    database.exec(`insert into main."${table}" select * from snapshot."${table}"`);
  }
  database.exec("commit");
  database.close();
}

/** A server takes seconds to start and to warm up, so tests take turns with one. */
export class SharedServer {
  #server;

  /** Gives the server with its database as new. If a test stops it, the next gets another. */
  async borrow() {
    if (this.#server) {
      restoreSnapshot(this.#server);
    } else {
      this.#server = await startServer();
      takeSnapshot(this.#server);
    }
    return { ...this.#server, stop: (signal) => this.stop(signal) };
  }

  async stop(signal) {
    const server = this.#server;
    this.#server = undefined;
    return server?.stop(signal);
  }
}
