/** What a link in an LMS leads to. */
import { assignmentsOf, originOf, type Assignment } from "../../assignments/assignment";
import type { Db } from "../../db/tables";
import type { Course } from "../courses";
import type { Launch } from "../launch/launch";
import { columnsOf, isSameColumn, noteColumn, renewColumn } from "./columns";
import { checkColumnsSoon } from "./schedule";

/** A link names the origin, so that it still holds when the course and the class are copied. */
export const assignmentNamed = (
  assignments: Assignment[],
  id: string | null | undefined,
): Assignment | undefined => assignments.find((each) => each.id === id || originOf(each) === id);

/** A launch is surer than the list of columns, since it comes from the link itself. */
async function noteColumnOfLink(db: Db, assignment: Assignment, url: string): Promise<void> {
  const { id: assignmentId, classId } = assignment;
  const known = (await columnsOf(db, classId)).find((each) => isSameColumn(each.url, url));
  if (known?.assignmentId === assignmentId) return;
  if (known) await renewColumn(db, known, { assignmentId });
  else await noteColumn(db, { classId, assignmentId, url });
  await checkColumnsSoon(db, classId);
}

/** The link has been saved and came with no column, so there is no need to wait for the LMS. */
async function stopWaitingForColumn(db: Db, { id, classId }: Assignment): Promise<void> {
  const awaited = await db
    .updateTable("ltiMissingColumn")
    .set({ state: "wanted", createAt: Date.now() })
    .where("assignmentId", "=", id)
    .where("state", "=", "picked")
    .returning("assignmentId")
    .executeTakeFirst();
  if (awaited) await checkColumnsSoon(db, classId);
}

/** The class's assignment that the opened link is for, if any. It also notes the link's column. */
export async function assignmentFor(
  db: Db,
  { classId }: Course,
  { custom, endpoint, role }: Launch,
): Promise<Assignment | undefined> {
  const assignment = assignmentNamed(await assignmentsOf(db, classId), custom.assignment_id);
  if (role === "instructor") await checkColumnsSoon(db, classId);
  if (!assignment) return undefined;
  if (endpoint?.lineitem && URL.canParse(endpoint.lineitem))
    await noteColumnOfLink(db, assignment, endpoint.lineitem);
  else await stopWaitingForColumn(db, assignment);
  return assignment;
}
