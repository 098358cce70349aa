/** Who may do what. Every page and operation passes one of these gates, and nothing else decides. */
import type { Row } from "./db/tables";
import { idOrNone } from "./fields";
import { noSuch, refuse } from "./refusal";
import type { Account, Visit } from "./visit";

export type SignedIn = Visit & { account: Account };
export type InClass = SignedIn & { class: Row<"class"> };
export type Teaching = InClass & { isOwner: boolean };
export type Studying = InClass & {
  student: Row<"enrolment">;
  owner: string;
  sentRevision: number;
};

export type Gate<Admitted> = (visit: Visit, classId?: unknown) => Promise<Admitted>;

const CLASS_OR_CIRCLE = "class or circle";

function signedIn({ account, ...visit }: Visit): SignedIn {
  return { ...visit, account: account ?? refuse("You are not signed in.", 401) };
}

async function inClass(visit: Visit, classId: unknown, what = "class"): Promise<InClass> {
  const admitted = signedIn(visit);
  const found = await visit.db
    .selectFrom("class")
    .selectAll()
    .where("id", "=", idOrNone(classId))
    .executeTakeFirst();
  return { ...admitted, class: found ?? noSuch(what) };
}

async function teaching(visit: InClass): Promise<Teaching | undefined> {
  const post = await visit.db
    .selectFrom("teacher")
    .select("isOwner")
    .where("classId", "=", visit.class.id)
    .where("userId", "=", visit.account.id)
    .executeTakeFirst();
  return post && { ...visit, isOwner: post.isOwner === 1 };
}

async function studying(visit: InClass): Promise<Studying | undefined> {
  const seat = await visit.db
    .selectFrom("seat")
    .innerJoin("enrolment", "enrolment.id", "seat.enrolmentId")
    .selectAll("enrolment")
    .select(["seat.owner", "seat.sentRevision"])
    .where("seat.userId", "=", visit.account.id)
    .where("seat.classId", "=", visit.class.id)
    .where("enrolment.removedAt", "is", null)
    .executeTakeFirst();
  return seat && { ...visit, student: seat, owner: seat.owner, sentRevision: seat.sentRevision };
}

export const anyone: Gate<Visit> = async (visit) => visit;

export const instructor: Gate<SignedIn> = async (visit) => {
  const admitted = signedIn(visit);
  return admitted.account.isInstructor ? admitted : refuse("This is for instructors.", 403);
};

export const teacher: Gate<Teaching> = async (visit, classId) =>
  (await teaching(await inClass(visit, classId))) ?? noSuch("class");

export const owner: Gate<Teaching> = async (visit, classId) => {
  const admitted = await teacher(visit, classId);
  return admitted.isOwner ? admitted : refuse("Only the class’s owner can do this.", 403);
};

/** A student of a class, or a member of a circle. */
export const participant: Gate<Studying> = async (visit, classId) =>
  (await studying(await inClass(visit, classId, CLASS_OR_CIRCLE))) ?? noSuch(CLASS_OR_CIRCLE);

export const student: Gate<Studying> = async (visit, classId) => {
  const admitted = await participant(visit, classId);
  return admitted.class.kind === "class" ? admitted : noSuch(CLASS_OR_CIRCLE);
};

/** An instructor who is previewing their class is still its teacher. */
export const member: Gate<Teaching | Studying> = async (visit, classId) =>
  (await teaching(await inClass(visit, classId))) ?? student(visit, classId);

export const colleague: Gate<Studying> = async (visit, classId) => {
  const admitted = await participant(visit, classId);
  return admitted.class.kind === "circle" ? admitted : noSuch(CLASS_OR_CIRCLE);
};

export const host: Gate<Studying> = async (visit, classId) => {
  const admitted = await colleague(visit, classId);
  return admitted.student.isHost ? admitted : refuse("Only the circle’s creator can do this.", 403);
};

/** What waited in a browser is sent as its owner, who may have given way to somebody else since. */
export async function refuseOtherOwner(visit: InClass | Studying, owner: string): Promise<void> {
  if ("isOwner" in visit && owner === visit.account.id) return;
  const seat = "student" in visit ? visit : await studying(visit);
  if (seat?.owner !== owner) refuse("Somebody else is signed in to this class here.", 409);
}

export const mayOpenCircles = ({ settings, account }: Visit): boolean =>
  settings.circles === "anyone" || account?.isInstructor === true;

export const circleOpener: Gate<Visit> = async (visit) =>
  mayOpenCircles(visit)
    ? visit
    : refuse("On this server, opening a circle is for instructors.", 403);
