/** A person's post in a class follows their role in its course. */
import { lockClass } from "../../classes/enrolments";
import { grantRole, ownIfOwnerless, revokeRole, sectionIdsOf } from "../../classes/roles";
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
    await lockClass(trx, person.classId);
    const earlier = await trx
      .selectFrom("teacher")
      .select("launchedAt")
      .where((column) => column.and(person))
      .executeTakeFirst();
    await grantRole(trx, { ...person, role, sectionIds: await sectionIdsOf(trx, person) });
    // A post that they had by invitation is not for a roster sync to end.
    if (earlier?.launchedAt !== null)
      await trx
        .updateTable("teacher")
        .set({ launchedAt: Date.now() })
        .where((column) => column.and(person))
        .execute();
    if (role === "instructor") await ownIfOwnerless(trx, person);
  });
}

export async function endPost(db: Db, launch: CourseKey & Pick<Launch, "subject">): Promise<void> {
  const userId = await staffAccountOf(db, launch);
  const classId = userId && (await linkedClassOf(db, launch));
  if (userId && classId)
    await db.transaction().execute((trx) => revokeRole(trx, { classId, userId }));
}
