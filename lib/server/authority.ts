/** Who may do what. Every page and operation passes one of these gates, and nothing else decides. */
import { catalogueFor } from "./class-catalogue";
import { sectionIdsOf } from "./classes/roles";
import type { Row, StaffRole } from "./db/tables";
import { findGroup, type Circle, type Class, type Group } from "./groups";
import { noSuch, refuse } from "./refusal";
import type { Account, Visit } from "./visit";

export type SignedIn = Visit & { account: Account };

/** `role` is the one in which they were admitted. An instructor's test student is a participant. */
export type InGroup<Kind extends Group = Group> = SignedIn & {
  group: Kind;
  role: StaffRole | "participant";
  /** Staff see only the students of these sections. With no list, they see the whole class. */
  sectionIds?: string[];
};
export type InClass = InGroup<Class>;
export type Teaching = InClass & { role: StaffRole; isOwner: boolean };
export type Participating<Kind extends Group = Group> = InGroup<Kind> & {
  role: "participant";
  student: Row<"enrolment">;
  owner: string;
  sentRevision: number;
};
export type Studying = Participating<Class>;

export type Gate<Admitted> = (visit: Visit, classId?: unknown) => Promise<Admitted>;

const CLASS_OR_CIRCLE = "class or circle";

export const isInstructor = ({ account }: Visit): boolean => account?.role === "instructor";

/** An account that can be on a class's staff. */
export const isStaff = (visit: Visit): boolean =>
  isInstructor(visit) || visit.account?.role === "assistant";

function signedIn({ account, ...visit }: Visit): SignedIn {
  return { ...visit, account: account ?? refuse("You are not signed in.", 401) };
}

/** The visitor's post in a class, whatever its role. */
export async function asStaff(visit: Visit, classId: unknown): Promise<Teaching | undefined> {
  const { db, account } = visit;
  const group = await findGroup(db, "id", classId);
  if (!account || group?.kind !== "class") return undefined;
  const post = await db
    .selectFrom("teacher")
    .select(["role", "isOwner"])
    .where("classId", "=", group.id)
    .where("userId", "=", account.id)
    .executeTakeFirst();
  if (!post) return undefined;
  const course = await catalogueFor(visit, group.id);
  const sectionIds =
    post.role === "assistant"
      ? await sectionIdsOf(db, { classId: group.id, userId: account.id })
      : undefined;
  const { role, isOwner } = post;
  return { ...visit, account, course, group, role, sectionIds, isOwner: isOwner === 1 };
}

async function asParticipant(visit: SignedIn, group: Group): Promise<Participating | undefined> {
  const seat = await visit.db
    .selectFrom("seat")
    .innerJoin("enrolment", "enrolment.id", "seat.enrolmentId")
    .selectAll("enrolment")
    .select(["seat.owner", "seat.sentRevision"])
    .where("seat.userId", "=", visit.account.id)
    .where("seat.classId", "=", group.id)
    .where("enrolment.removedAt", "is", null)
    .executeTakeFirst();
  if (!seat) return undefined;
  const { owner, sentRevision } = seat;
  const course = await catalogueFor(visit, group.id);
  return { ...visit, course, group, role: "participant", student: seat, owner, sentRevision };
}

/** It takes both roles: the account's, and the one in the class. */
async function asMarker(visit: Visit, classId: unknown): Promise<Teaching | undefined> {
  const post = isStaff(signedIn(visit)) ? await asStaff(visit, classId) : undefined;
  return post?.role === "assistant" || isInstructor(visit) ? post : undefined;
}

export const anyone: Gate<Visit> = async (visit) => visit;

export const instructor: Gate<SignedIn> = async (visit) => {
  const admitted = signedIn(visit);
  return isInstructor(admitted) ? admitted : refuse("Only instructors can do this.", 403);
};

export async function isAdministrator(visit: Visit): Promise<boolean> {
  if (!visit.account || !isInstructor(visit)) return false;
  const found = await visit.db
    .selectFrom("administrator")
    .select("userId")
    .where("userId", "=", visit.account.id)
    .executeTakeFirst();
  return found !== undefined;
}

/**
 * Registers LMSs, and has no more right to a class than any instructor. It takes a password, since
 * an LMS's own administrators can launch as anybody.
 */
export const administrator: Gate<SignedIn> = async (visit) => {
  const admitted = await instructor(visit);
  if (!(await isAdministrator(admitted)))
    refuse("Only this server’s administrators can do this.", 404);
  if (admitted.account.isFromLaunch) refuse("Sign in with your password to do this.", 403);
  return admitted;
};

/** An instructor or an assistant, outside any class. */
export const staff: Gate<SignedIn> = async (visit) => {
  const admitted = signedIn(visit);
  return isStaff(admitted) ? admitted : refuse("Only instructors can do this.", 403);
};

/** A class's instructors, and its assistants, whom `sections/scope.ts` keeps to their sections. */
export const marker: Gate<Teaching> = async (visit, classId) =>
  (await asMarker(visit, classId)) ?? noSuch("class");

/** A class's instructors. */
export const teacher: Gate<Teaching> = async (visit, classId) => {
  const admitted = await marker(visit, classId);
  // A page that an assistant may not open is not found, since signing in again would not help.
  return admitted.role === "instructor" ? admitted : refuse("Only instructors can do this.", 404);
};

export const owner: Gate<Teaching> = async (visit, classId) => {
  const admitted = await teacher(visit, classId);
  return admitted.isOwner ? admitted : refuse("Only the class’s owner can do this.", 403);
};

/** Any instructor appoints and removes assistants. Only the owner does so for instructors. */
export const mayManage = (visit: Teaching, role: StaffRole): boolean =>
  visit.role === "instructor" && (role === "assistant" || visit.isOwner);

export function refuseUnlessMayManage(visit: Teaching, role: StaffRole): void {
  if (!mayManage(visit, role)) refuse("Only the class’s owner can do this.", 403);
}

/** An assistant cannot change an instructor's decision. One with no role is from before there were assistants. */
export const mayDecideAgain = (visit: Teaching, decidedAs: StaffRole | null): boolean =>
  visit.role === "instructor" || decidedAs === "assistant";

export function refuseDecidedByInstructor(): never {
  refuse("An instructor has decided this, so only instructors can change it.", 403);
}

/** A student of a class, or a member of a circle. */
export const participant: Gate<Participating> = async (visit, classId) => {
  const admitted = signedIn(visit);
  const group = await findGroup(visit.db, "id", classId);
  return (group && (await asParticipant(admitted, group))) ?? noSuch(CLASS_OR_CIRCLE);
};

export const student: Gate<Studying> = async (visit, classId) => {
  const { group, ...admitted } = await participant(visit, classId);
  return group.kind === "class" ? { ...admitted, group } : noSuch(CLASS_OR_CIRCLE);
};

/** An instructor who is previewing their class is still its teacher. */
export const member: Gate<Teaching | Studying> = async (visit, classId) =>
  (await asMarker(visit, classId)) ?? student(visit, classId);

/** A student's own seat or, for staff who have previewed the class, their test student's. */
export async function seatOf(visit: Teaching | Studying): Promise<Studying | undefined> {
  if (visit.role === "participant") return visit;
  const seat = await asParticipant(visit, visit.group);
  return seat && { ...seat, group: visit.group };
}

export const colleague: Gate<Participating<Circle>> = async (visit, classId) => {
  const { group, ...admitted } = await participant(visit, classId);
  return group.kind === "circle" ? { ...admitted, group } : noSuch(CLASS_OR_CIRCLE);
};

export const host: Gate<Participating<Circle>> = async (visit, classId) => {
  const admitted = await colleague(visit, classId);
  return admitted.student.isHost ? admitted : refuse("Only the circle’s creator can do this.", 403);
};

/** What waited in a browser is sent as its owner, who may have given way to somebody else since. */
export async function refuseOtherOwner(
  visit: Teaching | Participating,
  owner: string,
): Promise<void> {
  if (visit.role !== "participant" && owner === visit.account.id) return;
  const seat = visit.role === "participant" ? visit : await asParticipant(visit, visit.group);
  if (seat?.owner !== owner) refuse("Somebody else is signed in to this class here.", 409);
}

export const mayOpenCircles = (visit: Visit): boolean =>
  visit.settings.circles === "anyone" || isInstructor(visit);

export const circleOpener: Gate<Visit> = async (visit) =>
  mayOpenCircles(visit)
    ? visit
    : refuse("On this server, only instructors can open a circle.", 403);
