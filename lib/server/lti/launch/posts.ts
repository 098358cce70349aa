/** A person's post in a class follows their role in its course. */
import { lockClass } from "../../classes/enrolments";
import { grantRole, revokeRole, sectionIdsOf } from "../../classes/roles";
import type { Db, StaffRole } from "../../db/tables";
import { linkedClassOf, type CourseKey } from "../courses";
import { staffAccountOf } from "./accounts";
import type { Launch } from "./launch";

/** Keeps an assistant's sections, which the LMS does not send. */
export function givePost(
  db: Db,
  person: { classId: string; userId: string },
  role: StaffRole,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const { classId, userId } = person;
    await lockClass(trx, classId);
    const posts = trx.selectFrom("teacher").selectAll().where("classId", "=", classId);
    const earlier = await posts.where("userId", "=", userId).executeTakeFirst();
    await grantRole(trx, { ...person, role, sectionIds: await sectionIdsOf(trx, person) });
    // A post that they had by invitation is not for a roster sync to end.
    if (earlier?.launchedAt !== null)
      await trx
        .updateTable("teacher")
        .set({ launchedAt: Date.now() })
        .where((column) => column.and(person))
        .execute();
    const owner = await posts.where("isOwner", "=", 1).executeTakeFirst();
    // An owner who is demoted leaves the class to the next instructor who opens it.
    if (!owner || owner.userId === userId)
      await trx
        .updateTable("teacher")
        .set({ isOwner: role === "instructor" ? 1 : 0 })
        .where("classId", "=", classId)
        .where("userId", "=", userId)
        .execute();
  });
}

export async function endPost(db: Db, launch: CourseKey & Pick<Launch, "subject">): Promise<void> {
  const userId = await staffAccountOf(db, launch);
  const classId = userId && (await linkedClassOf(db, launch));
  if (userId && classId)
    await db.transaction().execute((trx) => revokeRole(trx, { classId, userId }));
}
