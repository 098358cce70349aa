/** Marks that an LMS must not get, because the student's real work may not be in their row. */
import type { InClass } from "../../authority";
import { lmsRowsOf, studentsOf, type Student } from "../../classes/enrolments";
import type { Db } from "../../db/tables";
import { marksOf, type MarkedAssignment } from "../../gradebook/gradebook";
import { rowsResembling } from "../../roster/matches";
import type { Course } from "../courses";
import { unmatchedOf } from "../students";

/**
 * The student looks like somebody who joined by link. Or the assignment was begun by somebody who
 * joined by link under any name, or who was erased, and this student may be that person.
 */
export type Hold = "unconfirmed" | "unmatched work" | "erased work";

export type HoldOf = (student: Student, marked: MarkedAssignment) => Hold | undefined;

/** Comes before the erasure. It keeps nothing that tells who they were, or what marks they had. */
export async function noteErasure(visit: InClass, student: Student): Promise<void> {
  for (const { assignment, mark } of await marksOf(visit, student)) {
    if (!mark.hasStarted && !mark.override) continue;
    await visit.db
      .insertInto("ltiErasure")
      .values({ assignmentId: assignment.id, at: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

async function erasureTimesIn(db: Db, classId: string): Promise<Map<string, number>> {
  const erasures = await db
    .selectFrom("ltiErasure")
    .innerJoin("assignment", "assignment.id", "ltiErasure.assignmentId")
    .select(["assignmentId", "at"])
    .where("classId", "=", classId)
    .execute();
  return new Map(erasures.map(({ assignmentId, at }) => [assignmentId, at]));
}

/** When an unmatched student first handed in each practice exercise, and each graded assignment. */
async function unmatchedWorkIn(db: Db, course: Course): Promise<Map<string, number>> {
  const firsts = await db
    .selectFrom("attempt")
    .leftJoin("draw", (join) =>
      join
        .onRef("draw.enrolmentId", "=", "attempt.enrolmentId")
        .onRef("draw.questionId", "=", "attempt.questionId"),
    )
    .select(({ fn }) => [
      fn.coalesce("draw.assignmentId", "attempt.exercise").as("begun"),
      fn.min<number>("receivedAt").as("at"),
    ])
    .where("attempt.enrolmentId", "in", unmatchedOf(db, course).select("enrolment.id"))
    .groupBy("begun")
    .execute();
  return new Map(firsts.map(({ begun, at }) => [begun, at]));
}

async function withoutAttemptsIn(db: Db, classId: string): Promise<Pick<Student, "id">[]> {
  return db
    .selectFrom("enrolment")
    .select("id")
    .where("classId", "=", classId)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("attempt")
            .select("attempt.id")
            .whereRef("attempt.enrolmentId", "=", "enrolment.id"),
        ),
      ),
    )
    .execute();
}

type Unsettled = Record<"free" | "resembling" | "idle", Set<string>> & {
  begunAt: Map<string, number>;
};

/** It reads the whole class only while somebody in it is unmatched. */
async function unsettledIn(db: Db, course: Course): Promise<Unsettled | undefined> {
  const unmatched = await unmatchedOf(db, course).selectAll("enrolment").execute();
  if (unmatched.length === 0) return undefined;
  const lmsRows = await lmsRowsOf(db, course.classId);
  const students = await studentsOf({ db, group: { id: course.classId } });
  const rows = students.filter(({ id }) => lmsRows.get(id)?.isFree);
  const idsOf = (some: Pick<Student, "id">[]): Set<string> => new Set(some.map(({ id }) => id));
  return {
    free: idsOf(rows),
    resembling: idsOf(rowsResembling(unmatched, rows)),
    idle: idsOf(await withoutAttemptsIn(db, course.classId)),
    begunAt: await unmatchedWorkIn(db, course),
  };
}

export async function holdsIn(db: Db, course: Course): Promise<HoldOf> {
  const erasedAt = await erasureTimesIn(db, course.classId);
  const unsettled = await unsettledIn(db, course);

  return ({ id, joinedAt }, { assignment, mark }) => {
    if (mark.grade === null && !mark.isPending) return undefined;
    if (unsettled?.resembling.has(id)) return "unconfirmed";
    if (mark.override || joinedAt === null) return undefined;
    // What they hand in after a due time that they never had here says nothing of earlier work.
    if (mark.hasStarted && (mark.deadline ?? Infinity) >= joinedAt) return undefined;

    if ((erasedAt.get(assignment.id) ?? Infinity) <= joinedAt) return "erased work";
    if (!unsettled?.free.has(id)) return undefined;
    const parts = [assignment.id, ...assignment.items.map(({ exercise }) => exercise)];
    // One who has handed in nothing here may have looked once, and gone back to their link.
    const until = unsettled.idle.has(id) ? Date.now() : joinedAt;
    const wasBegun = parts.some((part) => (unsettled.begunAt.get(part) ?? Infinity) <= until);
    return wasBegun ? "unmatched work" : undefined;
  };
}
