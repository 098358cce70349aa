/** The enrolment of a student who launches. `roster/sync.ts` takes the same steps for a whole course. */
import { sql, type SelectQueryBuilder } from "kysely";
import { lockClass, type Student } from "../classes/enrolments";
import { addLink } from "../classes/links";
import { ownersOf } from "../classes/owners";
import type { Db, Row, Tables } from "../db/tables";
import { newId } from "../ids";
import { noSuch } from "../refusal";
import { courseOf, type Course } from "./courses";
import { admit, knownStudentsOf, makeColumns, refresh, type Known } from "./roster/admit";
import { tidy, type Person } from "./roster/person";
import { importedRowsOf, rowsFor } from "./roster/recognise";

export type { Person };

/** What a seat needs. A student with a `removedAt` was removed by an instructor, and gets no seat. */
export type Enrolled = { student: Student; owner: string };

/** Nobody else works as this owner, so their work can follow them when a wrong match is undone. */
async function launchOwnerOf(db: Db, enrolmentId: string): Promise<string> {
  const earlier = (await ownersOf(db, enrolmentId)).find(({ origin }) => origin === "launched");
  const owner: Row<"owner"> = earlier ?? { id: newId(), enrolmentId, origin: "launched" };
  if (!earlier) await db.insertInto("owner").values(owner).execute();
  const link = await db
    .selectFrom("personalLink")
    .select("token")
    .where("enrolmentId", "=", enrolmentId)
    .where("owner", "=", owner.id)
    .executeTakeFirst();
  if (!link) await addLink(db, owner);
  return owner.id;
}

/**
 * Finds or makes it, and locks the class. Take the seat in the same transaction, with the `owner`
 * that this gives. `seatedAt` is the enrolment that the browser is signed in to in this class, if any.
 * It is never enough alone, since the browser may be shared.
 */
export async function enrolmentFor(
  db: Db,
  course: Course,
  given: Person,
  seatedAt?: string,
): Promise<Enrolled> {
  if (!db.isTransaction)
    return db.transaction().execute((inner) => enrolmentFor(inner, course, given, seatedAt));

  const person = tidy(given);
  const group = await lockClass(db, course.classId);
  const headers = await makeColumns(db, course, group, [person]);
  const find = async (): Promise<Known | undefined> =>
    (await knownStudentsOf(db, course, [person.subject]))[0];
  let known = await find();
  if (!known) {
    const imported = await importedRowsOf(db, course.classId, person);
    const [row] = rowsFor(course, [person], imported, seatedAt);
    await admit(db, course, [{ person, row }], headers);
    known = (await find()) ?? noSuch("student");
  }
  await refresh(db, known, person, headers);
  await db
    .updateTable("ltiStudent")
    .set({ launchedAt: Date.now() })
    .where("enrolmentId", "=", known.id)
    .execute();
  const student = await db
    .selectFrom("enrolment")
    .selectAll()
    .where("id", "=", known.id)
    .executeTakeFirstOrThrow();
  return { student, owner: await launchOwnerOf(db, student.id) };
}

/** Those who have joined the class by a link, and are nobody in its LMS. */
export function unmatchedOf(
  db: Db,
  { classId, platform }: Course,
): SelectQueryBuilder<Tables, "enrolment", object> {
  const known = db
    .selectFrom("ltiStudent")
    .select("subject")
    .where("enrolmentId", "=", sql.ref<string>("enrolment.id"))
    .where("issuer", "=", platform.issuer);
  return db
    .selectFrom("enrolment")
    .where("enrolment.classId", "=", classId)
    .where("joinedAt", "is not", null)
    .where("removedAt", "is", null)
    .where("previewOf", "is", null)
    .where(({ not, exists }) => not(exists(known)));
}

/** How many they are, or 0 in a class that is not linked. */
export async function unmatchedIn(db: Db, classId: string): Promise<number> {
  const course = await courseOf(db, classId);
  if (!course) return 0;
  const { unmatched } = await unmatchedOf(db, course)
    .select(({ fn }) => fn.countAll().as("unmatched"))
    .executeTakeFirstOrThrow();
  return Number(unmatched);
}
