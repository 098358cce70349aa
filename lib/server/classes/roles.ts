/** Giving and taking away a role in a class. Whoever calls these has decided that it is allowed. */
import type { Db, StaffRole } from "../db/tables";

type Person = { classId: string; userId: string };

/** `sectionIds` matter only to an assistant. Any that the class does not have is left out. */
export type Post = Person & { role: StaffRole; sectionIds?: string[] };

/** An account's role only ever rises, since it may have that role in other classes. */
export async function raiseAccount(db: Db, userId: string, role: StaffRole): Promise<void> {
  await db
    .updateTable("user")
    .set({ role })
    .where("id", "=", userId)
    .where("role", "!=", "instructor")
    .execute();
}

async function clearSections(db: Db, { classId, userId }: Person): Promise<void> {
  const ofClass = db.selectFrom("section").select("id").where("classId", "=", classId);
  await db
    .deleteFrom("sectionAssistant")
    .where("userId", "=", userId)
    .where("sectionId", "in", ofClass)
    .execute();
}

/** Their test student goes, and so do their invitations, by which they could let themselves back in. */
async function endInstructing(db: Db, { classId, userId }: Person): Promise<void> {
  await db
    .deleteFrom("enrolment")
    .where("classId", "=", classId)
    .where("previewOf", "=", userId)
    .execute();
  await db
    .deleteFrom("invitation")
    .where("classId", "=", classId)
    .where("invitedBy", "=", userId)
    .execute();
}

/** A removed student may join the staff, and must not be both if their enrolment is restored. */
async function endStudying(db: Db, { classId, userId }: Person): Promise<void> {
  const students = db
    .selectFrom("enrolment")
    .select("id")
    .where("classId", "=", classId)
    .where("previewOf", "is", null);
  await db
    .deleteFrom("seat")
    .where("userId", "=", userId)
    .where("enrolmentId", "in", students)
    .execute();
}

/** Replaces the role and the sections that the person had in the class. Run it in a transaction. */
export async function grantRole(db: Db, { role, sectionIds = [], ...person }: Post): Promise<void> {
  await raiseAccount(db, person.userId, role);
  await endStudying(db, person);
  await db
    .insertInto("teacher")
    .values({ ...person, role, isOwner: 0 })
    .onConflict((conflict) =>
      conflict
        .columns(["classId", "userId"])
        .doUpdateSet(role === "instructor" ? { role } : { role, isOwner: 0 }),
    )
    .execute();
  await clearSections(db, person);
  if (role === "instructor") return;
  await endInstructing(db, person);
  const sections = await db
    .selectFrom("section")
    .select("id")
    .where("classId", "=", person.classId)
    .execute();
  const rows = sections
    .filter(({ id }) => sectionIds.includes(id))
    .map(({ id }) => ({ sectionId: id, userId: person.userId }));
  if (rows.length > 0) await db.insertInto("sectionAssistant").values(rows).execute();
}

/** A class has no owner once an LMS has demoted them. Run it with the class locked. */
export async function ownIfOwnerless(db: Db, { classId, userId }: Person): Promise<void> {
  const owner = db
    .selectFrom("teacher")
    .select("userId")
    .where("classId", "=", classId)
    .where("isOwner", "=", 1);
  await db
    .updateTable("teacher")
    .set({ isOwner: 1 })
    .where("classId", "=", classId)
    .where("userId", "=", userId)
    .where(({ not, exists }) => not(exists(owner)))
    .execute();
}

/** Their rulings and comments stay, with their name. Run it in a transaction. */
export async function revokeRole(db: Db, person: Person): Promise<void> {
  await db
    .deleteFrom("teacher")
    .where("classId", "=", person.classId)
    .where("userId", "=", person.userId)
    .execute();
  await clearSections(db, person);
  await endInstructing(db, person);
}

export async function sectionIdsOf(db: Db, { classId, userId }: Person): Promise<string[]> {
  const sections = await db
    .selectFrom("sectionAssistant")
    .innerJoin("section", "section.id", "sectionAssistant.sectionId")
    .select("section.id")
    .where("classId", "=", classId)
    .where("userId", "=", userId)
    .orderBy("section.id")
    .execute();
  return sections.map(({ id }) => id);
}
