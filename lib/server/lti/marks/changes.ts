/** Compares derived marks with what was last queued. It only reads, and is made as a report. */
import { clamp, groupBy } from "es-toolkit";
import type { SelectQueryBuilder } from "kysely";
import { assignmentsOf } from "../../assignments/assignment";
import type { InClass } from "../../authority";
import type { Db, Row, Tables } from "../../db/tables";
import { courseOf, type Course } from "../courses";
import { columnsOf } from "../links/columns";
import { NO_SCORE } from "./score";
import { mapWanted } from "./wanted";

export type Change = Pick<Row<"ltiMark">, "columnId" | "subject" | "enrolmentId" | "score">;

export type Changes = {
  /** The class's `ltiSweep.version` when these were read. */
  version: number;
  changes: Change[];
  revisions: Row<"ltiRevision">[];
  /** The next instant at which time alone changes a mark of these students. */
  changesAt: number | undefined;
  students: number;
  /** Where the next part begins, if there is one. */
  next: string | undefined;
};

export type Part = { who: "everybody" | "with new work"; after?: string };

const CELLS_AT_ONCE = 2000;

type Students = SelectQueryBuilder<Tables, "ltiStudent" | "enrolment" | "ltiRevision", object>;

/** The students whom their class's LMS knows. */
export function lmsStudents(db: Db): Students {
  return db
    .selectFrom("ltiStudent")
    .innerJoin("enrolment", "enrolment.id", "ltiStudent.enrolmentId")
    .leftJoin("ltiRevision", "ltiRevision.enrolmentId", "ltiStudent.enrolmentId")
    .where("enrolment.previewOf", "is", null) as unknown as Students;
}

/** Also those who have just come for the first time, since a missed assignment is then a 0. */
export function withNewWork(students: Students): Students {
  return students
    .where("enrolment.joinedAt", "is not", null)
    .where("enrolment.removedAt", "is", null)
    .whereRef("ltiRevision.revision", "is distinct from", "enrolment.revision");
}

/** Cells that were filled for a person in the LMS who is no longer matched to any student. */
async function abandonedCells(db: Db, course: Course, columnIds: string[]): Promise<Change[]> {
  const subjects = db
    .selectFrom("ltiStudent")
    .select("subject")
    .where("classId", "=", course.classId)
    .where("issuer", "=", course.platform.issuer);
  const cells = await db
    .selectFrom("ltiMark")
    .select(["columnId", "subject", "enrolmentId"])
    .where("columnId", "in", columnIds)
    .where("score", "is distinct from", NO_SCORE)
    .where("subject", "not in", subjects)
    .execute();
  return cells.map((cell) => ({ ...cell, score: NO_SCORE }));
}

/** Nothing, once the class is unlinked. */
export async function scoreChanges(visit: InClass, part: Part): Promise<Changes | undefined> {
  const { db, group } = visit;
  const now = Date.now();
  const sweep = await db
    .selectFrom("ltiSweep")
    .select("version")
    .where("classId", "=", group.id)
    .executeTakeFirst();
  const course = await courseOf(db, group.id);
  if (!sweep || !course) return undefined;

  const columns = await columnsOf(db, group.id);
  // PostgreSQL refuses an empty list.
  const columnIds = ["", ...columns.map(({ id }) => id)];
  const limit = clamp(Math.floor(CELLS_AT_ONCE / columnIds.length), 20, 500);
  const students = await (part.who === "everybody" ? lmsStudents(db) : withNewWork(lmsStudents(db)))
    .selectAll("enrolment")
    .select(["subject", "ltiRevision.revision as seenRevision"])
    .where("ltiStudent.classId", "=", group.id)
    .where("issuer", "=", course.platform.issuer)
    .where("subject", ">", part.after ?? "")
    .orderBy("subject")
    .limit(limit)
    .execute();
  const subjects = new Map(students.map(({ id, subject }) => [id, subject]));
  const stored = await db
    .selectFrom("ltiMark")
    .select(["columnId", "subject", "enrolmentId", "score"])
    .where("columnId", "in", columnIds)
    .where("subject", "in", ["", ...subjects.values()])
    .execute();
  const queued = new Map(stored.map((row) => [`${row.columnId} ${row.subject}`, row]));

  const columnsFor = groupBy(columns, ({ assignmentId }) => assignmentId);
  const assignments = (await assignmentsOf(db, group.id)).filter(({ id }) => columnsFor[id]);
  const isFirst = part.who === "everybody" && part.after === undefined;
  const changes = isFirst ? await abandonedCells(db, course, columnIds) : [];
  let changesAt: number | undefined;
  await mapWanted(visit, course, assignments, students, ({ id: enrolmentId, removedAt }, cells) => {
    const subject = subjects.get(enrolmentId) ?? "";
    for (const cell of cells) {
      for (const time of cell.changesAt)
        if (time !== null && time >= now) changesAt = Math.min(changesAt ?? Infinity, time + 1);
      for (const { id: columnId } of columnsFor[cell.assignment.id] ?? []) {
        const row = queued.get(`${columnId} ${subject}`);
        // After a wrong match is undone, the cell has somebody else's mark, which must not stay.
        const standing = row && row.enrolmentId !== enrolmentId ? NO_SCORE : (row?.score ?? null);
        const wanted = cell.score ? JSON.stringify(cell.score) : standing;
        const score = removedAt === null ? wanted : null;
        // A cell that was never filled needs no emptying, and may hold a teacher's own grade.
        const isChanged = row
          ? row.score !== score || row.enrolmentId !== enrolmentId
          : score !== null && score !== NO_SCORE;
        if (isChanged) changes.push({ columnId, subject, enrolmentId, score });
      }
    }
  });

  const revisions = students
    .filter(({ joinedAt, revision, seenRevision }) => joinedAt && revision !== seenRevision)
    .map(({ id, revision }) => ({ enrolmentId: id, revision }));
  const next = students.length === limit ? students.at(-1)?.subject : undefined;
  return { version: sweep.version, changes, revisions, changesAt, students: students.length, next };
}
