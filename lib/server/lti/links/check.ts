/** Compares the LMS's list of columns with what is known, and makes the columns that are due. */
import { isEqual } from "es-toolkit";
import { assignmentsOf, type Assignment } from "../../assignments/assignment";
import type { Db } from "../../db/tables";
import { courseOf, type Course } from "../courses";
import { ServiceError } from "../service";
import {
  columnsOf,
  forgetColumn,
  isSameColumn,
  missingColumnsOf,
  noteColumn,
  renewColumn,
  type Column,
} from "./columns";
import {
  createLineItem,
  findLineItem,
  idNamedBy,
  listLineItems,
  mayChangeColumns,
  mayListColumns,
  termsOf,
  type LineItem,
} from "./line-items";
import { assignmentNamed } from "./link";
import { claimDueChecks, recordCheck } from "./schedule";

/** An LMS that gave no answer may still be making the column. */
const REQUEST_AGAIN_AFTER_MS = 2 * 60_000;

type Listed = Pick<Column, "url" | "label" | "scoreMaximum" | "listedFor">;

const listedFrom = (item: LineItem): Listed => ({
  url: item.id,
  label: item.label ?? null,
  scoreMaximum: item.scoreMaximum ?? null,
  listedFor: idNamedBy(item),
});

/** A column that names no assignment is taken by its label, but only while one is expected. */
async function assignmentOfNew(
  db: Db,
  assignments: Assignment[],
  { listedFor, label }: Listed,
): Promise<Assignment | undefined> {
  if (listedFor) return assignmentNamed(assignments, listedFor);
  const namesake = assignments.find(({ title }) => title === label);
  if (!namesake) return undefined;
  const missing = await missingColumnsOf(db, namesake.classId);
  const state = missing.find(({ assignmentId }) => assignmentId === namesake.id)?.state;
  return state && state !== "deleted" ? namesake : undefined;
}

async function updateKnown(
  db: Db,
  assignments: Assignment[],
  known: Column,
  listed: Listed,
): Promise<void> {
  const isRelinked = known.listedFor && listed.listedFor && known.listedFor !== listed.listedFor;
  const assignmentId = isRelinked
    ? assignmentNamed(assignments, listed.listedFor)?.id
    : known.assignmentId;
  if (!assignmentId) return forgetColumn(db, known);

  // Canvas keeps each student's number when a column's points change, so all are sent again.
  const isRescaled = known.scoreMaximum !== null && known.scoreMaximum !== listed.scoreMaximum;
  if (isRescaled || assignmentId !== known.assignmentId)
    return renewColumn(db, known, { ...listed, assignmentId });
  if (!isEqual({ ...known, ...listed }, known))
    await db.updateTable("ltiColumn").set(listed).where("id", "=", known.id).execute();
}

async function readColumns(db: Db, course: Course): Promise<void> {
  const { classId } = course;
  const items = await listLineItems(db, course);
  const assignments = await assignmentsOf(db, classId);
  const columns = await columnsOf(db, classId);
  for (const listed of items.map(listedFrom)) {
    const known = columns.find(({ url }) => isSameColumn(url, listed.url));
    if (known) {
      await updateKnown(db, assignments, known, listed);
      continue;
    }
    const assignment = await assignmentOfNew(db, assignments, listed);
    if (assignment) await noteColumn(db, { ...listed, classId, assignmentId: assignment.id });
  }
  // A list can skip a column, when it changes between two pages. So each is asked for by itself.
  for (const column of columns) {
    const isListed = items.some(({ id }) => isSameColumn(id, column.url));
    if (!isListed && !(await findLineItem(db, course, column.url))) await forgetColumn(db, column);
  }
}

/** Of several processes, only one gets it, and only with a list that was read since it was due. */
async function claimCreation(db: Db, assignmentId: string, listedAt: number): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable("ltiMissingColumn")
    .set({ state: "requested", createAt: Date.now() + REQUEST_AGAIN_AFTER_MS })
    .where("assignmentId", "=", assignmentId)
    .where("createAt", "<=", listedAt)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** Gives the LMS's refusal, if it refused. Nothing was made then, so the next check tries again. */
async function createColumn(
  db: Db,
  course: Course,
  assignment: Assignment,
): Promise<ServiceError | undefined> {
  const { id: assignmentId, classId } = assignment;
  try {
    const item = await createLineItem(db, course, termsOf(assignment));
    await noteColumn(db, { ...listedFrom(item), classId, assignmentId });
    return undefined;
  } catch (error) {
    const { status = 0 } = error as ServiceError;
    if (status < 400 || status >= 500) throw error;
    await db
      .updateTable("ltiMissingColumn")
      .set({ state: "wanted", createAt: Date.now() })
      .where("assignmentId", "=", assignmentId)
      .execute();
    return error as ServiceError;
  }
}

async function createDueColumns(db: Db, course: Course, listedAt: number): Promise<void> {
  let refusal: ServiceError | undefined;
  const missing = (await missingColumnsOf(db, course.classId)).map((each) => each.assignmentId);
  for (const assignment of await assignmentsOf(db, course.classId)) {
    const { id, classId, points } = assignment;
    if (!missing.includes(id) || !(await claimCreation(db, id, listedAt))) continue;
    const hasOne = (await columnsOf(db, classId)).some(({ assignmentId }) => assignmentId === id);
    if (points > 0 && !hasOne) refusal = (await createColumn(db, course, assignment)) ?? refusal;
    else await db.deleteFrom("ltiMissingColumn").where("assignmentId", "=", id).execute();
  }
  if (refusal) throw refusal;
}

/** Gives the reason if the LMS failed, and keeps it for the class's page. */
export async function checkColumns(db: Db, course: Course): Promise<string | undefined> {
  if (!mayListColumns(course)) return undefined;
  try {
    const listedAt = Date.now();
    await readColumns(db, course);
    if (mayChangeColumns(course)) await createDueColumns(db, course, listedAt);
    await recordCheck(db, course.classId);
    return undefined;
  } catch (error) {
    if (!(error instanceof ServiceError)) throw error;
    await recordCheck(db, course.classId, error);
    return error.message;
  }
}

/** Several processes may run it, and each course falls to one of them. */
export async function checkDueColumns({ db }: { db: Db }): Promise<void> {
  const checks = (await claimDueChecks(db)).map(async (classId) => {
    const course = await courseOf(db, classId);
    if (course) await checkColumns(db, course);
  });
  await Promise.all(checks);
}
