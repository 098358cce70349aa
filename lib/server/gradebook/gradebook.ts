import { groupBy, sum } from "es-toolkit";
import { sql } from "kysely";
import { assignmentsOf, roundPoints, type Assignment } from "../assignments/assignment";
import type { InClass } from "../authority";
import type { Student } from "../classes/enrolments";
import { batchesOf } from "../db/batches";
import type { Db } from "../db/tables";
import { noSuch } from "../refusal";
import { standingsOf } from "../review/standing";
import { markOf, type Mark, type Try } from "./mark";

export type GradebookRow = { student: Student; marks: Mark[]; total: number | null };

/** Each row's marks are in the order of the assignments. */
export type Gradebook = { assignments: Assignment[]; rows: GradebookRow[] };

type Options = { asProposed?: boolean };

function triesOf(
  db: Db,
  ids: string[],
  { asProposed }: Options,
): Promise<(Try & { enrolmentId: string; exercise: string })[]> {
  const counted = asProposed
    ? sql<string>`coalesce(${sql.ref("proposedId")}, ${sql.ref("gradingId")})`
    : sql.ref<string>("gradingId");
  return db
    .selectFrom("attempt")
    .leftJoin("grading", (join) => join.on("grading.id", "=", counted))
    .select([
      "attempt.id",
      "enrolmentId",
      "exercise",
      "claimedAt",
      "receivedAt",
      "claim",
      "sawSolution",
      "score",
    ])
    .where("enrolmentId", "in", ids)
    .orderBy("receivedAt")
    .orderBy("claimedAt")
    .execute();
}

async function rowsOf(
  visit: InClass,
  assignments: Assignment[],
  students: Student[],
  options: Options,
): Promise<GradebookRow[]> {
  const { db } = visit;
  const ids = students.map(({ id }) => id);
  const tries = groupBy(await triesOf(db, ids, options), ({ enrolmentId }) => enrolmentId);
  const byCell = <Item extends { assignmentId: string; enrolmentId: string }>(
    items: Item[],
  ): Map<string, Item> =>
    new Map(items.map((item) => [item.assignmentId + item.enrolmentId, item]));
  const extensions = byCell(
    await db.selectFrom("extension").selectAll().where("enrolmentId", "in", ids).execute(),
  );
  const overrides = byCell(
    await db
      .selectFrom("override")
      .selectAll()
      .where("enrolmentId", "in", ids)
      .orderBy("at")
      .execute(),
  );
  const standingOf = assignments.some(({ round }) => round)
    ? await standingsOf(db, ids)
    : undefined;
  const now = Date.now();

  return students.map((student) => {
    const own = groupBy(tries[student.id] ?? [], ({ exercise }) => exercise);
    const marks = assignments.map((assignment) =>
      markOf(assignment, {
        triesAt: (exercise) => own[exercise] ?? [],
        extraDays: extensions.get(assignment.id + student.id)?.days ?? 0,
        override: overrides.get(assignment.id + student.id),
        standing: assignment.round && standingOf?.(assignment.round.id, student.id),
        hasJoined: student.joinedAt !== null,
        zone: visit.class.timeZone,
        now,
      }),
    );
    const grades = marks.flatMap(({ grade }) => (typeof grade === "number" ? [grade] : []));
    const total = grades.length > 0 ? roundPoints(sum(grades)) : null;
    return { student, marks, total };
  });
}

/** Derived anew each time, from gradings, extensions and overrides. */
export async function gradebookOf(
  visit: InClass,
  students: Student[],
  options: Options = {},
): Promise<Gradebook> {
  const assignments = await assignmentsOf(visit.db, visit.class.id);
  const rows: GradebookRow[] = [];
  for (const batch of batchesOf(students))
    rows.push(...(await rowsOf(visit, assignments, batch, options)));
  return { assignments, rows };
}

export type MarkedAssignment = { assignment: Assignment; mark: Mark };

export function pairedWith(assignments: Assignment[], marks: Mark[] = []): MarkedAssignment[] {
  return assignments.flatMap((assignment, index) =>
    marks[index] ? [{ assignment, mark: marks[index] }] : [],
  );
}

export async function marksOf(visit: InClass, student: Student): Promise<MarkedAssignment[]> {
  const { assignments, rows } = await gradebookOf(visit, [student]);
  return pairedWith(assignments, rows[0]?.marks);
}

export async function markOn(
  visit: InClass,
  student: Student,
  assignmentId: string,
): Promise<MarkedAssignment> {
  const marks = await marksOf(visit, student);
  return marks.find(({ assignment }) => assignment.id === assignmentId) ?? noSuch("assignment");
}
