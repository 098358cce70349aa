import { z } from "zod";
import { count } from "../../../checker/wording";
import { operation, type Outcome } from "../../api/operation";
import { assignmentIn } from "../../assignments/assignment";
import { teacher, type Teaching } from "../../authority";
import { studentIn } from "../../classes/enrolments";
import { id } from "../../fields";
import { courseOf } from "../courses";
import { withQueueLocked } from "./queue";

type Choice = { onlyWaiting?: boolean; cell?: { assignmentId: string; studentId: string } };

const NOTHING: Outcome = { said: "There is nothing to send." };

/** Also ends the wait of the columns and of the platform, so that the first is tried at once. */
async function requeue({ db, group }: Teaching, { onlyWaiting, cell }: Choice): Promise<Outcome> {
  const course = await courseOf(db, group.id);
  if (!course) return NOTHING;
  const queued = await withQueueLocked(db, group.id, async (inside) => {
    const now = Date.now();
    let columns = inside.selectFrom("ltiColumn").select("id").where("classId", "=", group.id);
    let marks = inside.updateTable("ltiMark").where("score", "is not", null);
    if (onlyWaiting) marks = marks.where("sendAt", "is not", null);
    if (cell) {
      columns = columns.where("assignmentId", "=", cell.assignmentId);
      marks = marks.where("enrolmentId", "=", cell.studentId);
    }
    const { numUpdatedRows } = await marks
      .set({ sendAt: now })
      .where("columnId", "in", columns)
      .executeTakeFirstOrThrow();
    await inside
      .updateTable("ltiPause")
      .set({ until: now })
      .where(({ or, eb }) => or([eb("id", "in", columns), eb("id", "=", course.platformId)]))
      .execute();
    return Number(numUpdatedRows);
  });
  if (queued === 0) return NOTHING;
  return { said: `Sending ${count(queued, "mark")} again. Reload the page to see the result.` };
}

const resendMark = operation(teacher, { assignmentId: id, studentId: id }, async (visit, cell) => {
  await assignmentIn(visit, cell.assignmentId);
  await studentIn(visit, cell.studentId);
  return requeue(visit, { cell });
});

const resendMarks = operation(teacher, { which: z.enum(["failed", "all"]) }, (visit, { which }) =>
  requeue(visit, { onlyWaiting: which === "failed" }),
);

/** For a server that has moved to another address. A copy that is on trial must not ask for it. */
const sendMarksFromHere = operation(teacher, {}, async (visit): Promise<void> => {
  await visit.db
    .updateTable("ltiSweep")
    .set({ sender: visit.settings.publicUrl ?? null })
    .where("classId", "=", visit.group.id)
    .execute();
  // The other server may have sent later marks than this one knows of.
  await requeue(visit, {});
});

export const MARK_OPERATIONS = { resendMark, resendMarks, sendMarksFromHere };
