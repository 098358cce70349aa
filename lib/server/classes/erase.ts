import { operation, type Outcome } from "../api/operation";
import { teacher } from "../authority";
import { emptyLog } from "../db/sqlite";
import type { Db } from "../db/tables";
import { id } from "../fields";
import { noteErasure } from "../lti/roster/holds";
import { refuse } from "../refusal";
import { detachReviewWork, emptyReviewsOf } from "../review/erase";
import { forgetUsesBy } from "../throttle";
import { withClassLocked, lmsIdOf, studentIn } from "./enrolments";
import { ownersOf } from "./owners";

/** Inside the caller's transaction. The database deletes all that hangs on the enrolment. */
export async function eraseEnrolment(db: Db, enrolmentId: string): Promise<void> {
  await detachReviewWork(db, enrolmentId);
  await db.deleteFrom("enrolment").where("id", "=", enrolmentId).execute();
}

/** An account that also has a seat in another class or circle stays for that one. */
async function deleteAccountsOf(db: Db, enrolmentId: string): Promise<void> {
  const seated = db.selectFrom("seat").select("userId").where("enrolmentId", "=", enrolmentId);
  const elsewhere = db
    .selectFrom("seat")
    .select("userId")
    .where("userId", "in", seated)
    .where("enrolmentId", "!=", enrolmentId);
  await db
    .deleteFrom("user")
    .where("role", "=", "learner")
    .where("id", "in", seated)
    .where("id", "not in", elsewhere)
    .execute();
}

/** These go by the LMS's id: marks, which outlast a wrong match, and launches that were never finished. */
async function forgetLmsId(db: Db, enrolmentId: string): Promise<void> {
  const inLms = await lmsIdOf(db, enrolmentId);
  if (!inLms) return;
  const { classId, subject } = inLms;
  await db
    .deleteFrom("ltiMark")
    .where(
      "enrolmentId",
      "in",
      db.selectFrom("enrolment").select("id").where("classId", "=", classId),
    )
    .where("subject", "=", subject)
    .execute();
  const waiting = await db
    .selectFrom("ltiLaunch")
    .select(["nonce", "launch"])
    .where("launch", "is not", null)
    .execute();
  for (const { nonce, launch } of waiting)
    if (JSON.parse(launch ?? "{}").subject === subject)
      await db.updateTable("ltiLaunch").set({ launch: null }).where("nonce", "=", nonce).execute();
}

export const eraseStudent = operation(teacher, { studentId: id }, async (outer, { studentId }) => {
  await withClassLocked(outer, async (visit): Promise<void> => {
    const { db } = visit;
    const student = await studentIn(visit, studentId);
    if (!student.removedAt) refuse("Remove the student before erasing their work.");
    // The ids of the enrolments that were merged into theirs live on as owners.
    const ownerIds = (await ownersOf(db, student.id)).map((owner) => owner.id);
    await forgetUsesBy(db, [student.id, ...ownerIds]);
    if (await lmsIdOf(db, student.id)) await noteErasure(visit, student);
    await forgetLmsId(db, student.id);
    await deleteAccountsOf(db, student.id);
    await emptyReviewsOf(db, student.id);
    await eraseEnrolment(db, student.id);
  });
  if (!outer.settings.databaseUrl) await emptyLog(outer.db);
  return { goTo: `/teach/${outer.group.id}/students` } satisfies Outcome;
});
