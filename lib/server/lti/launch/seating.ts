/** Seats a student who comes from an LMS, in a browser that may be signed in as anybody. */
import { isSameName } from "../../../browser/names";
import { seatsOf } from "../../accounts/presence";
import { lockClass, type Student } from "../../classes/enrolments";
import { takeSeat } from "../../classes/joining";
import type { Db } from "../../db/tables";
import { Refusal } from "../../refusal";
import { limitSignIns } from "../../review/circles/sign-ins";
import type { Visit } from "../../visit";
import type { Course } from "../courses";
import { hasOnlySuchName, joinRows, mayBeTheirs } from "../earlier-work";
import { tidy } from "../roster/person";
import { rowsFor } from "../roster/recognise";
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

/** The student whom this browser has joined the class as, unless the LMS says that this is somebody else. */
export async function joinedByLink(
  visit: Visit,
  classId: string,
  launch: Launch,
): Promise<Student | undefined> {
  if ((await whoIsSeated(visit, launch)) === "other") return undefined;
  return visit.db
    .selectFrom("seat")
    .innerJoin("enrolment", "enrolment.id", "seat.enrolmentId")
    .leftJoin("ltiStudent", "ltiStudent.enrolmentId", "enrolment.id")
    .selectAll("enrolment")
    .where("userId", "=", visit.account?.id ?? "")
    .where("seat.classId", "=", classId)
    .where("removedAt", "is", null)
    .where("subject", "is", null)
    .executeTakeFirst();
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
  if (joined && mayBeTheirs(joined, own, launch.name)) {
    // The launch would have taken this row, if a sync or another browser had not made one first.
    const [certain] = rowsFor(course, [tidy(launch)], [joined], joined.id);
    const isKnown = certain !== undefined || (await whoIsSeated(visit, launch)) === "same";
    const isByName = !isKnown && isSamePerson === undefined;
    if (isByName && !(await hasOnlySuchName(db, joined, own))) return undefined;
    isTheirs = isSamePerson ?? true;
    // The two may have marks that conflict, which the instructor settles by merging them.
    if (isTheirs) await joinRows(db, joined, own, isByName).catch(ignoreRefusal);
  }
  if (((await seatedAt()) ?? own.id) !== own.id) isTheirs = false;

  const present = isTheirs ? visit.account?.id : undefined;
  const userId = await signInAs(visit, (await staffAccountOf(db, launch)) ?? present);
  await seat(db, userId, classId, owner);
  return own;
}
