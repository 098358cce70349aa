import { operation, type Outcome } from "../api/operation";
import { teacher } from "../authority";
import type { Db } from "../db/tables";
import { id } from "../fields";
import { refuse } from "../refusal";
import { detachReviewWork } from "../review/erase";
import { withClassLocked, studentIn } from "./enrolments";

/** Inside the caller's transaction. The database deletes all that hangs on the enrolment. */
export async function eraseEnrolment(db: Db, enrolmentId: string): Promise<void> {
  await detachReviewWork(db, enrolmentId);
  await db.deleteFrom("enrolment").where("id", "=", enrolmentId).execute();
}

export const eraseStudent = operation(teacher, { studentId: id }, (outer, { studentId }) =>
  withClassLocked(outer, async (visit): Promise<Outcome> => {
    const student = await studentIn(visit, studentId);
    if (!student.removedAt) refuse("Remove the student before erasing their work.");
    await eraseEnrolment(visit.db, student.id);
    return { goTo: `/teach/${visit.group.id}/students` };
  }),
);
