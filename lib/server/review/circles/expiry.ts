import type { App } from "../../app";
import type { Studying } from "../../authority";
import { LEAST_CIRCLE_DAYS } from "../../settings";
import { forgetUnseatedAccounts } from "./sign-ins";

export const DAY_MS = 24 * 60 * 60_000;

/** A member has opened the circle's page, which says that an unused circle is deleted. */
export async function noteVisit({ db, class: { id } }: Studying): Promise<void> {
  const now = Date.now();
  const circle = await db
    .selectFrom("circle")
    .selectAll()
    .where("classId", "=", id)
    .executeTakeFirst();
  // Most visits write nothing, so that reading goes on while the database is busy.
  if (circle?.mayExpire && circle.dueAt === null && now - circle.usedAt < DAY_MS) return;
  await db
    .updateTable("circle")
    .set({ usedAt: now, mayExpire: 1, dueAt: null })
    .where("classId", "=", id)
    .execute();
}

/**
 * An unused circle is first given a date, and deleted only after it. So a restored backup, a server
 * that was off or a lowered setting deletes nothing at once.
 */
export async function tidyCircles({ db, settings }: Pick<App, "db" | "settings">): Promise<void> {
  const now = Date.now();
  // A visit is noted once a day, so the last one may have been a day after `usedAt`.
  const unusedSince = now - (settings.circleDays + 1) * DAY_MS;
  const grace = LEAST_CIRCLE_DAYS * DAY_MS;
  await db
    .updateTable("circle")
    .set({ dueAt: now + grace })
    .where("mayExpire", "=", 1)
    .where("dueAt", "is", null)
    .where("usedAt", "<", unusedSince + grace)
    .execute();
  const expired = db
    .selectFrom("circle")
    .select("classId")
    .where("dueAt", "<", now)
    .where("usedAt", "<", unusedSince);
  await db.deleteFrom("class").where("id", "in", expired).execute();
  await forgetUnseatedAccounts(db);
}
