import path from "node:path";
import { GradingPool } from "../grading/pool";
import { createAuth, type Auth } from "./accounts/auth";
import { builtCatalogue, type Catalogue } from "./catalogue";
import { openDatabase } from "./db/open";
import type { Db } from "./db/tables";
import type { Settings } from "./settings";

export type App = { settings: Settings; db: Db; auth: Auth; course: Catalogue; pool: GradingPool };

/** `dist` is the folder that the build wrote the course and the grading worker to. */
export async function openApp(settings: Settings, dist: string): Promise<App> {
  const db = await openDatabase(settings);
  return {
    settings,
    db,
    auth: await createAuth(db, settings),
    course: builtCatalogue(dist),
    pool: new GradingPool(path.join(dist, "worker.js")),
  };
}

export async function closeApp({ db, pool }: App): Promise<void> {
  await pool.close();
  await db.destroy();
}
