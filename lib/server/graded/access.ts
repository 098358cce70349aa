/** When a student may see a graded assignment, and when they may see how they did in it. */
import { deadlineOf, isOpen, type Assignment } from "../assignments/assignment";
import type { InClass } from "../authority";
import type { Student } from "../classes/enrolments";
import type { Mark } from "../gradebook/mark";
import type { GradedTerms } from "./terms";

export type GradedAssignment = Assignment & { graded: GradedTerms };

/**
 * `assignment` has the student's own times. A test student gets in early, since that is the time
 * when an instructor can still change the questions.
 */
export const isOpenTo = (
  student: Student,
  assignment: Assignment,
): assignment is GradedAssignment =>
  assignment.graded !== undefined && (student.previewOf !== null || isOpen(assignment, Date.now()));

/**
 * When feedback that waits for the due time is shown: after the student's own deadline and that of
 * every section. A classmate's extension does not delay it. Without a due time there is none.
 */
export async function feedbackTimesOf(
  { db, group }: Pick<InClass, "db" | "group">,
  assignment: Assignment,
): Promise<(mark: Mark) => number | null> {
  if (assignment.graded?.feedback !== "due") return () => null;
  const rows = await db
    .selectFrom("assignment")
    .leftJoin("sectionTime", "sectionTime.assignmentId", "assignment.id")
    .select(["assignment.dueAt", "sectionTime.dueAt as sectionDueAt"])
    .where("assignment.id", "=", assignment.id)
    .execute();
  const dueAt = Math.max(...rows.flatMap((row) => [row.dueAt ?? 0, row.sectionDueAt ?? 0]));
  const last = deadlineOf({ ...assignment, dueAt }, 0, group.timeZone) ?? 0;
  return ({ deadline }) => (deadline === null ? null : Math.max(deadline, last));
}

export function showsFeedback(
  { graded, releasedAt }: Assignment,
  feedbackTime: number | null,
): boolean {
  if (!graded || graded.feedback === "immediate" || releasedAt !== null) return true;
  return feedbackTime !== null && Date.now() > feedbackTime;
}
