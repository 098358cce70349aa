/** Which course of an LMS a class is linked to. */
import { operation, type Outcome } from "../api/operation";
import { teacher } from "../authority";
import type { Db, Row } from "../db/tables";

export type Course = Omit<Row<"ltiCourse">, "scopes"> & {
  scopes: string[];
  platform: Row<"ltiPlatform">;
};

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
  const platform = await db
    .selectFrom("ltiPlatform")
    .selectAll()
    .where("id", "=", row.platformId)
    .executeTakeFirst();
  return platform && { ...row, scopes: JSON.parse(row.scopes), platform };
}

/** Students stay known by their ids in the LMS, so they find their work if it is linked again. */
export const unlinkCourse = operation(teacher, {}, async ({ db, group }): Promise<Outcome> => {
  await db.deleteFrom("ltiCourse").where("classId", "=", group.id).execute();
  return { said: "Unlinked. The class keeps its students and their work." };
});
