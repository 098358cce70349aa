import type { Assignment } from "../../assignments/assignment";
import type { InClass } from "../../authority";
import type { Student } from "../../classes/enrolments";
import { mapRows } from "../../gradebook/gradebook";
import { feedbackTimesOf } from "../../graded/access";
import type { Course } from "../courses";
import { holdsIn } from "../roster/holds";
import { heldFor, wantedFor, type Wanted } from "./score";

export type WantedCell = Wanted & {
  assignment: Assignment;
  isOverdue: boolean;
  /** The instants at which time alone can change it. */
  changesAt: (number | null)[];
};

/** Derives what the LMS should hold for each student, in the order of `assignments`. */
export async function mapWanted<Value>(
  visit: InClass,
  course: Course,
  assignments: Assignment[],
  students: Student[],
  keep: (student: Student, cells: WantedCell[]) => Value,
): Promise<Value[]> {
  const feedbackTimes = await Promise.all(assignments.map((each) => feedbackTimesOf(visit, each)));
  const holdOf = await holdsIn(visit.db, course);
  return mapRows(visit, assignments, students, ({ student, marks }) => {
    const cells = assignments.flatMap((assignment, index) => {
      const mark = marks[index];
      if (!mark) return [];
      const feedbackTime = feedbackTimes[index]?.(mark) ?? null;
      const changesAt = [mark.times.opensAt, mark.deadline, feedbackTime];
      const hold = holdOf(student, { assignment, mark });
      const wanted = hold
        ? heldFor(hold)
        : wantedFor({ assignment, mark }, feedbackTime, course.platform.product);
      const isOverdue = mark.deadline !== null && mark.deadline < Date.now();
      return { ...wanted, assignment, isOverdue, changesAt };
    });
    return keep(student, cells);
  });
}
