import path from "node:path";
import { builtCatalogue, builtSources } from "../catalogue/built";
import type { Catalogue } from "../catalogue/catalogue";
import { GradingPool } from "../workers/pool";
import { createAuth, type Auth } from "./accounts/auth";
import { openDatabase } from "./db/open";
import { checkpoint } from "./db/sqlite";
import type { Db } from "./db/tables";
import type { Reporter } from "./reports/report";
import { makeReport } from "./reports/reports";
import type { Settings } from "./settings";

export type App = {
  settings: Settings;
  db: Db;
  auth: Auth;
  /** Past a class's gate, it is that class's catalogue. */
  course: Catalogue;
  /** The file of one of the course's exercises, for an instructor to start from. */
  builtInText: (id: string) => string | undefined;
  pool: GradingPool;
  reporter: Reporter;
};

/**
 * `dist` is the folder that the build wrote the course and the workers to. Without a `reporter`,
 * reports are made in this thread, which suits an app that serves nobody else meanwhile.
 */
export async function openApp(settings: Settings, dist: string, reporter?: Reporter): Promise<App> {
  const db = await openDatabase(settings);
  const course = builtCatalogue(dist);
  return {
    settings,
    db,
    auth: await createAuth(db, settings),
    course,
    builtInText: (id) => builtSources(dist).get(id),
    pool: new GradingPool(path.join(dist, "worker.js")),
    reporter: reporter ?? {
      make: (order) => makeReport({ settings, db, course }, order),
      close: async () => undefined,
    },
  };
}

export async function closeApp({ db, pool, reporter, settings }: App): Promise<void> {
  await Promise.all([pool.close(), reporter.close()]);
  // If that fails, the log still has the changes.
  if (!settings.databaseUrl) await checkpoint(db).catch(() => undefined);
  await db.destroy();
}
