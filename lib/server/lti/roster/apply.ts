/** The writes of a sync. Each is short, runs with the class locked, and allows for launches meanwhile. */
import { revokeRole } from "../../classes/roles";
import type { Db } from "../../db/tables";
import type { Class } from "../../groups";
import type { Course } from "../courses";
import { admit, knownStudentsOf, makeColumns, refresh, wasDropped } from "./admit";
import type { Listing } from "./changes";
import { unlinkedRowsIn } from "./recognise";

/** Removes them as an instructor would, but none who has launched `since`. Gives how many. */
export async function drop(db: Db, enrolmentIds: string[], since: number): Promise<number> {
  const now = Date.now();
  const dropped = await db
    .updateTable("ltiStudent")
    .set({ droppedAt: now })
    .where("enrolmentId", "in", enrolmentIds)
    .where((column) => column("launchedAt", "is", null).or("launchedAt", "<", since))
    .returning("enrolmentId")
    .execute();
  if (dropped.length === 0) return 0;
  const ids = dropped.map(({ enrolmentId }) => enrolmentId);
  const removed = await db
    .updateTable("enrolment")
    .set({ removedAt: now })
    .where("id", "in", ids)
    .where("removedAt", "is", null)
    .executeTakeFirst();
  return Number(removed.numUpdatedRows);
}

export async function takeIn(
  db: Db,
  course: Course,
  group: Class,
  listings: Listing[],
): Promise<{ added: number; returned: number }> {
  const people = listings.map(({ person }) => person);
  const subjects = people.map(({ subject }) => subject);
  const headers = await makeColumns(db, course, group, people);
  const before = await knownStudentsOf(db, course, subjects);
  const rows = await unlinkedRowsIn(db, group.id)
    .where(
      "enrolment.id",
      "in",
      listings.map(({ rowId }) => rowId ?? ""),
    )
    .execute();
  const newcomers = listings
    .filter(({ person }) => !before.some(({ subject }) => subject === person.subject))
    .map(({ person, rowId }) => ({ person, row: rows.find(({ id }) => id === rowId) }));
  await admit(db, course, newcomers, headers);

  const known = await knownStudentsOf(db, course, subjects);
  for (const person of people) {
    const student = known.find(({ subject }) => subject === person.subject);
    if (student) await refresh(db, student, person, headers);
  }
  return {
    added: newcomers.filter(({ row }) => !row).length,
    returned: before.filter(wasDropped).length,
  };
}

/** Ends the posts that launches gave to people who are no longer `staff`. The owner's stays. */
export async function endPosts(
  db: Db,
  { classId, platform }: Course,
  staff: string[],
  since: number,
): Promise<number> {
  const posts = await db
    .selectFrom("teacher")
    .innerJoin("ltiAccount", "ltiAccount.userId", "teacher.userId")
    .select(["teacher.userId", "subject"])
    .where("classId", "=", classId)
    .where("issuer", "=", platform.issuer)
    .where("isOwner", "=", 0)
    .where("launchedAt", "<", since)
    .execute();
  const ended = new Set(posts.map(({ userId }) => userId));
  for (const { userId, subject } of posts) if (staff.includes(subject)) ended.delete(userId);
  for (const userId of ended) await revokeRole(db, { classId, userId });
  return ended.size;
}
