/** A verified launch waits here for the requests that finish it. Its nonce stays, so that it works once. */
import { omit } from "es-toolkit";
import type { Db, Row } from "../../db/tables";
import type { Visit } from "../../visit";
import { platformWithId } from "../platforms";
import { fail, TRY_AGAIN } from "./failure";
import type { Launch } from "./launch";
import { LOGIN_MINUTES, loginOf, loginsOf } from "./state";

/** `launch` is gone once it is finished. */
export type Pending = Pick<Row<"ltiLaunch">, "nonce" | "userId" | "goTo"> & {
  state: string;
  launch?: Launch;
};

export async function spendNonce(db: Db, nonce: string): Promise<void> {
  const first = await db
    .insertInto("ltiLaunch")
    .values({ nonce, expiresAt: Date.now() + LOGIN_MINUTES * 60_000 })
    .onConflict((conflict) => conflict.doNothing())
    .returning("nonce")
    .executeTakeFirst();
  if (!first) fail("This launch has already been used. Its nonce works once.", 401, TRY_AGAIN);
}

async function update(db: Db, nonce: string, changes: Partial<Row<"ltiLaunch">>): Promise<void> {
  await db.updateTable("ltiLaunch").set(changes).where("nonce", "=", nonce).execute();
}

export const keepLaunch = (db: Db, nonce: string, launch: Launch): Promise<void> =>
  update(db, nonce, {
    platformId: launch.platform.id,
    launch: JSON.stringify(omit(launch, ["platform"])),
  });

/** From now on it signs nobody in, or Back would undo signing out. */
export const noteSignedIn = (db: Db, { nonce }: Pending, userId: string): Promise<void> =>
  update(db, nonce, { userId });

export const finish = (db: Db, { nonce }: Pending, goTo: string | null): Promise<void> =>
  update(db, nonce, { launch: null, goTo });

export async function pendingOf(visit: Visit, state: string): Promise<Pending | undefined> {
  const { db } = visit;
  const login = loginOf(visit, state);
  if (!login?.hasCookie) return undefined;
  const row = await db
    .selectFrom("ltiLaunch")
    .selectAll()
    .where("nonce", "=", login.nonce)
    .where("expiresAt", ">", Date.now())
    .executeTakeFirst();
  if (!row) return undefined;
  const platform = await platformWithId(db, row.platformId);
  const launch = platform && row.launch ? { ...JSON.parse(row.launch), platform } : undefined;
  return { state, nonce: row.nonce, userId: row.userId, goTo: row.goTo, launch };
}

/** Somebody may have left theirs unanswered, and the newcomer could finish it from the history. */
export async function endLaunchesOfOthers(visit: Visit, newcomer: Launch): Promise<void> {
  for (const { state } of loginsOf(visit)) {
    const pending = await pendingOf(visit, state);
    if (!pending?.launch) continue;
    const { platform, subject } = pending.launch;
    if (platform.issuer !== newcomer.platform.issuer || subject !== newcomer.subject)
      await finish(visit.db, pending, null);
  }
}

export async function forgetOldLaunches(db: Db): Promise<void> {
  await db.deleteFrom("ltiLaunch").where("expiresAt", "<", Date.now()).execute();
}
