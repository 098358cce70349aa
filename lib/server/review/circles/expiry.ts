import type { App } from "../../app";
import type { Participating } from "../../authority";
import { MIN_CIRCLE_DAYS } from "../../settings";
import { forgetUnseatedAccounts } from "./sign-ins";

export const DAY_MS = 24 * 60 * 60_000;

/**
 * A member has opened a page of their group. Only a circle's main page says that an unused circle is
 * deleted, and a circle cannot expire before that has been shown.
 */
export async function noteVisit(
  { db, group: { kind, id } }: Participating,
  { showsNotice }: { showsNotice: boolean },
): Promise<void> {
  if (kind !== "circle") return;
  const now = Date.now();
  const circle = await db
    .selectFrom("circle")
    .selectAll()
    .where("classId", "=", id)
    .executeTakeFirst();
  const mayExpire = showsNotice || circle?.mayExpire ? 1 : 0;
  if (circle?.mayExpire === mayExpire && now - circle.usedAt < DAY_MS) return;
  await db
    .updateTable("circle")
    .set({ usedAt: now, mayExpire, dueAt: null })
    .where("classId", "=", id)
    .execute()
    // A circle can still be read and exported while the disk is full.
    .catch((error: Error) => console.error(`A visit to a circle was not noted: ${error.message}`));
}

/**
 * An unused circle is first given a date, and deleted only after it. So a restored backup, a server
 * that was off or a lowered setting deletes nothing at once.
 */
export async function tidyCircles({ db, settings }: Pick<App, "db" | "settings">): Promise<void> {
  const now = Date.now();
  // A visit is noted once a day, so the last one may have been a day after `usedAt`.
  const unusedSince = now - (settings.circleDays + 1) * DAY_MS;
  const grace = MIN_CIRCLE_DAYS * DAY_MS;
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
