import type { InClass } from "../authority";
import { batchesOf } from "../db/batches";
import type { Db, Row } from "../db/tables";
import { idOrNone } from "../fields";
import type { Class } from "../groups";
import { newId, newToken } from "../ids";
import { noSuch, refuse } from "../refusal";
import { enrolmentsIn, type Scope } from "../sections/scope";

export const MAX_STUDENTS = 10_000;

export type Student = Row<"enrolment">;
export type Identity = Record<string, string>;

export const identityOf = ({ identity }: Student): Identity => JSON.parse(identity ?? "{}");

export const rosterColumnsOf = ({ rosterColumns }: Class): string[] => JSON.parse(rosterColumns);

/** They typed a name, and nobody has said which row of the roster is theirs. */
export const isUnconfirmed = (student: Student, inClass: Class): boolean =>
  student.identity === null && inClass.rosterColumns !== "[]";

export function lmsIdOf(db: Db, enrolmentId: string): Promise<Row<"ltiStudent"> | undefined> {
  return db
    .selectFrom("ltiStudent")
    .selectAll()
    .where("enrolmentId", "=", enrolmentId)
    .executeTakeFirst();
}

/**
 * The rows that an LMS knows, by id. One is free while only its own student has been there: they
 * may launch before the instructor has confirmed the work that they did under a typed name.
 */
export async function lmsRowsOf(
  db: Db,
  classId: string,
  only?: string,
): Promise<Map<string, { isFree: boolean }>> {
  const rows = await db
    .selectFrom("ltiStudent")
    .leftJoin("owner", (join) =>
      join
        .onRef("owner.enrolmentId", "=", "ltiStudent.enrolmentId")
        .on("origin", "in", ["joined", "claimed"]),
    )
    .select(["ltiStudent.enrolmentId", "origin"])
    .where("classId", "=", classId)
    .$if(only !== undefined, (query) => query.where("ltiStudent.enrolmentId", "=", only ?? ""))
    .execute();
  return new Map(rows.map(({ enrolmentId, origin }) => [enrolmentId, { isFree: !origin }]));
}

const byName = new Intl.Collator("en").compare;

/** Everybody whom the visit may see, but instructors' test students. */
export async function everyEnrolmentOf(scope: Scope): Promise<Student[]> {
  const students = await enrolmentsIn(scope).selectAll().where("previewOf", "is", null).execute();
  return students.sort((a, b) => byName(a.name, b.name) || (a.id < b.id ? -1 : 1));
}

export async function studentsOf(scope: Scope): Promise<Student[]> {
  return (await everyEnrolmentOf(scope)).filter(({ removedAt }) => removedAt === null);
}

export async function studentIn(scope: Scope, studentId: string): Promise<Student> {
  const student = await enrolmentsIn(scope)
    .selectAll()
    .where("id", "=", idOrNone(studentId))
    .where("previewOf", "is", null)
    .executeTakeFirst();
  return student ?? noSuch("student");
}

/** Until the transaction ends, nobody else changes who is in the class. */
export async function lockClass(db: Db, classId: string): Promise<Class> {
  const locked = await db
    .updateTable("class")
    .set((column) => ({ name: column.ref("name") }))
    .where("id", "=", classId)
    .returningAll()
    .executeTakeFirst();
  return locked?.kind === "class" ? { ...locked, kind: locked.kind } : noSuch("class");
}

export function withClassLocked<Changed extends InClass, Value>(
  visit: Changed,
  change: (visit: Changed) => Promise<Value>,
): Promise<Value> {
  return visit.db
    .transaction()
    .execute(async (db) => change({ ...visit, db, group: await lockClass(db, visit.group.id) }));
}

type Newcomer = Pick<Student, "name"> &
  Partial<Pick<Student, "identity" | "rosterSections" | "previewOf" | "isHost">>;

/** Makes enrolments, each with its personal link, and gives their ids. */
export async function enrol(db: Db, classId: string, newcomers: Newcomer[]): Promise<string[]> {
  const { present } = await db
    .selectFrom("enrolment")
    .select(({ fn }) => fn.countAll().as("present"))
    .where("classId", "=", classId)
    .where("removedAt", "is", null)
    .executeTakeFirstOrThrow();
  if (Number(present) + newcomers.length > MAX_STUDENTS)
    refuse(`A class can have at most ${MAX_STUDENTS.toLocaleString("en")} students.`);

  const rows = newcomers.map((each) => ({ ...each, id: newId(), classId }));
  for (const batch of batchesOf(rows)) {
    await db.insertInto("enrolment").values(batch).execute();
    const owners = batch.map(({ id, identity }): Row<"owner"> => {
      return { id, enrolmentId: id, origin: identity ? "invited" : "joined" };
    });
    await db.insertInto("owner").values(owners).execute();
    const links = batch
      .filter(({ previewOf }) => !previewOf)
      .map((row) => ({ token: newToken(), enrolmentId: row.id, owner: row.id }));
    if (links.length > 0) await db.insertInto("personalLink").values(links).execute();
  }
  return rows.map((row) => row.id);
}

/**
 * The paths of the personal links that an instructor hands out, by enrolment. For a row of the
 * roster that is its invitation, since it may be mailed to the address in that row.
 */
export async function personalPathsOf(
  db: Db,
  classId: string,
  only?: string,
): Promise<Map<string, string>> {
  const links = await db
    .selectFrom("personalLink")
    .innerJoin("owner", "owner.id", "personalLink.owner")
    .innerJoin("enrolment", "enrolment.id", "personalLink.enrolmentId")
    .select(["personalLink.enrolmentId", "token"])
    .where("classId", "=", classId)
    .$if(only !== undefined, (query) => query.where("enrolment.id", "=", only ?? ""))
    .orderBy((column) => column("origin", "=", "invited"))
    .orderBy((column) => column("owner.id", "=", column.ref("enrolment.id")))
    .execute();
  return new Map(links.map(({ enrolmentId, token }) => [enrolmentId, `/me/${token}`]));
}
