/** Seats a student who comes from an LMS, in a browser that may be signed in as anybody. */
import { isSameName, mayBeSameName } from "../../../browser/names";
import { seatsOf } from "../../accounts/presence";
import { lockClass, studentsOf, type Student } from "../../classes/enrolments";
import { takeSeat } from "../../classes/joining";
import { replaceLinks } from "../../classes/links";
import { merge } from "../../classes/merge";
import type { Db } from "../../db/tables";
import { Refusal } from "../../refusal";
import { limitSignIns } from "../../review/circles/sign-ins";
import type { Visit } from "../../visit";
import type { Course } from "../courses";
import { enrolmentFor } from "../students";
import { staffAccountOf } from "./accounts";
import { fail } from "./failure";
import type { Launch } from "./launch";
import { signInAs } from "./sign-in";

/** The people of an LMS whom this browser's seats belong to. */
function peopleSeatedIn({ db, account }: Visit): Promise<{ issuer: string; subject: string }[]> {
  return db
    .selectFrom("seat")
    .innerJoin("ltiStudent", "ltiStudent.enrolmentId", "seat.enrolmentId")
    .select(["issuer", "subject"])
    .where("userId", "=", account?.id ?? "")
    .execute();
}

/** What the LMS's ids say of the student who is signed in here. Often they say nothing. */
async function whoIsSeated(visit: Visit, launch: Launch): Promise<"same" | "other" | "unknown"> {
  if (!visit.account?.isAnonymous) return "other";
  const people = await peopleSeatedIn(visit);
  const known = people.filter(({ issuer }) => issuer === launch.platform.issuer);
  if (known.length === 0) return "unknown";
  return known.every(({ subject }) => subject === launch.subject) ? "same" : "other";
}

/** The student whom this browser has joined the class as, if that may be the one who is launching. */
export async function joinedByLink(
  visit: Visit,
  classId: string,
  launch: Launch,
): Promise<Student | undefined> {
  if ((await whoIsSeated(visit, launch)) === "other") return undefined;
  const joined = await visit.db
    .selectFrom("seat")
    .innerJoin("enrolment", "enrolment.id", "seat.enrolmentId")
    .leftJoin("ltiStudent", "ltiStudent.enrolmentId", "enrolment.id")
    .selectAll("enrolment")
    .where("userId", "=", visit.account?.id ?? "")
    .where("seat.classId", "=", classId)
    .where("removedAt", "is", null)
    .where("subject", "is", null)
    .executeTakeFirst();
  // A typed name may be a nickname. A roster's is not, so another name there is another person.
  const isOther = joined?.identity && launch.name && !mayBeSameName(joined.name, launch.name);
  return isOther ? undefined : joined;
}

/** They typed the name that the LMS has for them, and no third student has it. */
async function hasOnlySuchName(db: Db, joined: Student, own: Student): Promise<boolean> {
  if (joined.identity) return false;
  const students = await studentsOf({ db, group: { id: own.classId } });
  const namesakes = students.filter(({ name }) => isSameName(name, joined.name));
  return namesakes.length === 2 && namesakes.some(({ id }) => id === own.id);
}

/** Where a name is the only evidence, the typed name's link ends: anybody could have typed it. */
async function join(db: Db, joined: Student, own: Student, isByName: boolean): Promise<void> {
  await db.transaction().execute(async (trx) => {
    await lockClass(trx, own.classId);
    const both = await trx
      .selectFrom("enrolment")
      .selectAll()
      .where("id", "in", [own.id, joined.id])
      .execute();
    const [kept, absorbed] = [own, joined].map(({ id }) => both.find((each) => each.id === id));
    // Another tab has just done it.
    if (!kept || !absorbed) return;
    if (isByName) await replaceLinks(trx, absorbed.id);
    await merge(trx, kept, absorbed);
  });
}

function ignoreRefusal(error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
}

/** Any account that is not plainly theirs may hold somebody else's seats. */
async function ownsAccount(visit: Visit, launch: Launch): Promise<boolean> {
  const who = await whoIsSeated(visit, launch);
  if (who !== "unknown") return who === "same";
  const seats = await seatsOf(visit);
  return seats.length > 0 && seats.every(({ name }) => isSameName(name, launch.name ?? ""));
}

async function seat(db: Db, userId: string, classId: string, owner: string): Promise<void> {
  await db.transaction().execute(async (trx) => {
    await lockClass(trx, classId);
    // An instructor may have merged the student a moment ago, and an owner outlasts that.
    const { enrolmentId } = await trx
      .selectFrom("owner")
      .select("enrolmentId")
      .where("id", "=", owner)
      .executeTakeFirstOrThrow();
    // A seat from a link goes too: it would stay on that person's work if a match were undone.
    await trx
      .deleteFrom("seat")
      .where("userId", "=", userId)
      .where("classId", "=", classId)
      .where("owner", "!=", owner)
      .execute();
    await takeSeat(trx, "class", { userId, classId, enrolmentId, owner });
    await limitSignIns(trx, enrolmentId, userId);
  });
}

/**
 * Gives nothing if the student first has to say whether they are the one who joined by link in
 * this browser. `isSamePerson` is their answer.
 */
export async function seatStudent(
  visit: Visit,
  course: Course,
  launch: Launch,
  isSamePerson?: boolean,
): Promise<Student | undefined> {
  const { db } = visit;
  const { classId } = course;
  const seatedAt = async (): Promise<string | undefined> =>
    (await seatsOf(visit)).find((each) => each.classId === classId)?.enrolmentId;
  const { student: own, owner } = await enrolmentFor(db, course, launch, await seatedAt());
  if (own.removedAt)
    fail(
      "You have been removed from this class.",
      403,
      "If that is a mistake, ask your instructor to restore you. Your work is still there.",
    );

  let isTheirs = await ownsAccount(visit, launch);
  const joined = await joinedByLink(visit, classId, launch);
  if (joined) {
    const isKnown = (await whoIsSeated(visit, launch)) === "same";
    const isByName = !isKnown && isSamePerson === undefined;
    if (isByName && !(await hasOnlySuchName(db, joined, own))) return undefined;
    isTheirs = isSamePerson ?? true;
    // The two may have marks that conflict, which the instructor settles by merging them.
    if (isTheirs) await join(db, joined, own, isByName).catch(ignoreRefusal);
  }
  if (((await seatedAt()) ?? own.id) !== own.id) isTheirs = false;

  const present = isTheirs ? visit.account?.id : undefined;
  const userId = await signInAs(visit, (await staffAccountOf(db, launch)) ?? present);
  await seat(db, userId, classId, owner);
  return own;
}
