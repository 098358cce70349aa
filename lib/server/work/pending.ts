import { TooSlow } from "../../workers/deadline";
import type { App } from "../app";
import { catalogueFor } from "../class-catalogue";
import type { Row } from "../db/tables";
import { noteWork } from "../lti/marks/activity";
import { FIRST_RETRY_MS } from "./attempts";
import { gradePending } from "./gradings";

/** After this an attempt waits in the instructor's queue. */
export const MAX_TRIES = 4;

const AT_ONCE = 200;

/** Never rejects: an attempt that cannot be graded now stays pending, and is tried again. */
export async function tryToGrade(app: App, attempts: Row<"attempt">[]): Promise<void> {
  await Promise.all(
    attempts.map((attempt) =>
      gradePending(app, attempt).catch((error: Error) => {
        if (error.name !== TooSlow.NAME)
          console.error(`An attempt stays pending: ${error.message}`);
      }),
    ),
  );
}

/** Takes up attempts that timed out, or whose process ended before it had graded them. */
export async function gradeOverdue(app: App): Promise<void> {
  const now = Date.now();
  const overdue = app.db
    .selectFrom("attempt")
    .select("id")
    .where("retryAt", "<", now)
    .orderBy("retryAt");
  const claimed = await app.db
    .updateTable("attempt")
    .set((column) => ({
      tries: column("tries", "+", 1),
      retryAt: column
        .case()
        .when("tries", "<", MAX_TRIES - 1)
        .then(column.cast<number>(column.val(now + 4 * FIRST_RETRY_MS), "double precision"))
        .end(),
    }))
    .where("id", "in", overdue.limit(AT_ONCE))
    .where("retryAt", "<", now)
    .returningAll()
    .execute();
  if (claimed.length === 0) return;
  const enrolments = await app.db
    .selectFrom("enrolment")
    .select(["id", "classId"])
    .where(
      "id",
      "in",
      claimed.map(({ enrolmentId }) => enrolmentId),
    )
    .execute();
  await Promise.all(
    enrolments.map(async ({ id, classId }) => {
      const attempts = claimed.filter(({ enrolmentId }) => enrolmentId === id);
      await tryToGrade({ ...app, course: await catalogueFor(app, classId) }, attempts);
      await noteWork(app.db, classId);
    }),
  );
}
