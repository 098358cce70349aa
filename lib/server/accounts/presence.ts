/** One browser is one person at a time. */
import { z } from "zod";
import { isSameName } from "../../browser/names";
import { isInstructor } from "../authority";
import type { Group } from "../groups";
import { refuse } from "../refusal";
import type { Visit } from "../visit";

export type Seat = {
  kind: Group["kind"];
  classId: string;
  className: string;
  enrolmentId: string;
  name: string;
  owner: string;
};

/** The classes that this browser is signed in to as a student. */
export function seatsOf({ db, account }: Visit): Promise<Seat[]> {
  return db
    .selectFrom("seat")
    .innerJoin("enrolment", "enrolment.id", "seat.enrolmentId")
    .innerJoin("class", "class.id", "seat.classId")
    .select([
      "seat.classId",
      "class.kind",
      "class.name as className",
      "seat.enrolmentId",
      "enrolment.name",
      "seat.owner",
    ])
    .where("seat.userId", "=", account?.id ?? "")
    .where("enrolment.removedAt", "is", null)
    .orderBy("class.name")
    .execute();
}

/** Who this browser is signed in as, which matters on a shared computer. */
export type Presence = { seats: Seat[]; accountName: string | undefined };

export async function presenceOf(visit: Visit): Promise<Presence> {
  const { account } = visit;
  return {
    seats: await seatsOf(visit),
    accountName: account?.isAnonymous ? undefined : account?.name,
  };
}

function refuseWhileSignedIn(name: string): never {
  refuse(`${name} is signed in here, and must sign out first.`, 409);
}

/** The box that one person ticks to go by two names. */
export const samePerson = { isSamePerson: z.unknown().optional().transform(Boolean) };

type Newcomer = Pick<Seat, "name"> & Partial<Pick<Seat, "classId" | "enrolmentId">>;

/** Somebody else who is signed in. One person can have two names, but not two seats in one group. */
export type OtherPerson = { name: string; mayBeSame: boolean };

export function otherPersonIn(
  { seats, accountName }: Presence,
  newcomer: Newcomer,
): OtherPerson | undefined {
  const taken = seats.find(({ classId }) => classId === newcomer.classId);
  if (taken && taken.enrolmentId === newcomer.enrolmentId) return undefined;
  if (taken) return { name: taken.name, mayBeSame: false };
  const names = accountName ? [accountName] : seats.map(({ name }) => name);
  if (!names[0] || names.some((name) => isSameName(name, newcomer.name))) return undefined;
  return { name: names[0], mayBeSame: true };
}

/** Whoever took a seat beside another person's would get that person's account. */
export async function refuseOtherPerson(
  visit: Visit,
  newcomer: Newcomer,
  isSamePerson: boolean,
): Promise<void> {
  const other = otherPersonIn(await presenceOf(visit), newcomer);
  if (other && !(other.mayBeSame && isSamePerson)) refuseWhileSignedIn(other.name);
}

/** An instructor's sign-in would replace a student's, and leave their work on the screen. */
export async function refuseOverStudent(visit: Visit): Promise<void> {
  if (isInstructor(visit)) return;
  const [seat] = await seatsOf(visit);
  if (seat) refuseWhileSignedIn(seat.name);
}
