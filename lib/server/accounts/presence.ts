/** One browser is one person at a time. */
import { z } from "zod";
import { isSameName } from "../../browser/names";
import type { Row } from "../db/tables";
import { refuse } from "../refusal";
import type { Visit } from "../visit";

export type Seat = {
  kind: Row<"class">["kind"];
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
export type Presence = { seats: Seat[]; instructor: string | undefined };

export async function presenceOf(visit: Visit): Promise<Presence> {
  const { account } = visit;
  return {
    seats: await seatsOf(visit),
    instructor: account?.isInstructor ? account.name : undefined,
  };
}

export function refuseWhileSignedIn(name: string): never {
  refuse(`${name} is signed in here, and must sign out first.`, 409);
}

/** The box that one person ticks to go by two names. */
export const samePerson = { isSamePerson: z.unknown().optional().transform(Boolean) };

/** Whoever took a seat beside another person's would get that person's account. */
export async function refuseOtherName(
  visit: Visit,
  { name, isSamePerson }: { name: string; isSamePerson: boolean },
): Promise<void> {
  const { seats, instructor } = await presenceOf(visit);
  const present = instructor ? [instructor] : seats.map((seat) => seat.name);
  if (!present[0] || isSamePerson || present.some((each) => isSameName(each, name))) return;
  refuseWhileSignedIn(present[0]);
}

/** An instructor's sign-in would replace a student's, and leave their work on the screen. */
export async function refuseOverStudent(visit: Visit): Promise<void> {
  if (visit.account?.isInstructor) return;
  const [seat] = await seatsOf(visit);
  if (seat) refuseWhileSignedIn(seat.name);
}
