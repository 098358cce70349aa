/** Which course of an LMS a class is linked to. */
import { isEqual } from "es-toolkit";
import { operation, type Outcome } from "../api/operation";
import { teacher } from "../authority";
import { lockClass, withClassLocked } from "../classes/enrolments";
import { ownIfOwnerless } from "../classes/roles";
import type { Db, Row } from "../db/tables";
import type { Launch } from "./launch/launch";
import { platformWithId, type Platform } from "./platforms";

export type Course = Omit<Row<"ltiCourse">, "scopes"> & {
  scopes: string[];
  platform: Platform;
};

export type CourseKey = Pick<Launch, "platform" | "deploymentId" | "context">;

/** Without one, no class can be linked. */
export async function hasPlatforms(db: Db): Promise<boolean> {
  return Boolean(await db.selectFrom("ltiPlatform").select("id").limit(1).executeTakeFirst());
}

export async function courseOf(db: Db, classId: string): Promise<Course | undefined> {
  const row = await db
    .selectFrom("ltiCourse")
    .selectAll()
    .where("classId", "=", classId)
    .executeTakeFirst();
  if (!row) return undefined;
  const platform = await platformWithId(db, row.platformId);
  return platform && { ...row, scopes: JSON.parse(row.scopes), platform };
}

/** Whether a launch would bring this student back, so that they need no personal link. */
export async function comesFromLms(db: Db, enrolmentId: string): Promise<boolean> {
  const found = await db
    .selectFrom("ltiStudent")
    .innerJoin("ltiCourse", "ltiCourse.classId", "ltiStudent.classId")
    .select("enrolmentId")
    .where("enrolmentId", "=", enrolmentId)
    .executeTakeFirst();
  return found !== undefined;
}

export async function linkedClassOf(db: Db, key: CourseKey): Promise<string | undefined> {
  const row = await db
    .selectFrom("ltiCourse")
    .select("classId")
    .where("platformId", "=", key.platform.id)
    .where("deploymentId", "=", key.deploymentId)
    .where("contextId", "=", key.context.id)
    .executeTakeFirst();
  return row?.classId;
}

/** Gives false if the course has a class already. The class's earlier link, if any, is replaced. */
export function linkCourse(db: Db, classId: string, key: CourseKey): Promise<boolean> {
  const { platform, deploymentId, context } = key;
  const course = { platformId: platform.id, deploymentId, contextId: context.id };
  return db.transaction().execute(async (trx) => {
    await lockClass(trx, classId);
    const linked = await linkedClassOf(trx, key);
    if (linked) return linked === classId;
    await trx.deleteFrom("ltiCourse").where("classId", "=", classId).execute();
    const inserted = await trx
      .insertInto("ltiCourse")
      .values({ ...course, classId, title: context.title, scopes: "[]", linkedAt: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .returning("classId")
      .executeTakeFirst();
    return inserted !== undefined;
  });
}

/** The launch's course, with the services that it names. Not every kind of launch names them all. */
export async function refreshCourse(db: Db, launch: Launch): Promise<Course | undefined> {
  const classId = await linkedClassOf(db, launch);
  const known = classId ? await courseOf(db, classId) : undefined;
  if (!known) return undefined;
  const fresh = {
    title: launch.context.title,
    lineItemsUrl: launch.endpoint?.lineitems ?? known.lineItemsUrl,
    membersUrl: launch.membersUrl ?? known.membersUrl,
    scopes: launch.endpoint?.scope ?? known.scopes,
  };
  const course = { ...known, ...fresh };
  if (!isEqual(course, known))
    await db
      .updateTable("ltiCourse")
      .set({ ...fresh, scopes: JSON.stringify(fresh.scopes) })
      .where("classId", "=", known.classId)
      .execute();
  return course;
}

/** Students stay known by their ids in the LMS, so they find their work if it is linked again. */
export const unlinkCourse = operation(teacher, {}, (outer) =>
  withClassLocked(outer, async ({ db, group, account }): Promise<Outcome> => {
    await db.deleteFrom("ltiCourse").where("classId", "=", group.id).execute();
    await ownIfOwnerless(db, { classId: group.id, userId: account.id });
    return { said: "Unlinked. The class keeps its students and their work." };
  }),
);
