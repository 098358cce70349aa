import { z } from "zod";
import { accountIdFor } from "../accounts/sessions";
import { operation, type Outcome } from "../api/operation";
import { anyone, teacher } from "../authority";
import type { Db, Row } from "../db/tables";
import { id, idOrNone, personName } from "../fields";
import { refuse } from "../refusal";
import { refund, spend } from "../throttle";
import type { Visit } from "../visit";
import { enrol, studentsOf } from "./enrolments";

export const NO_LONGER_VALID =
  "This link has been replaced or was cut short, or its class is gone. Whoever sent it can tell you which.";
const CLOSED = {
  class: "Joining is closed. Ask your instructor to open it, or for a personal link.",
  circle: "This circle is closed. Its creator can open it again.",
};
const MOST_IN_CIRCLE = 100;

const OWN_CLASS =
  "You teach this class. Use “Preview as a student” on its overview, or open this link in a private window.";

export type Seat = {
  kind: Row<"class">["kind"];
  classId: string;
  className: string;
  enrolmentId: string;
  name: string;
};

/** The classes that this browser is signed in to as a student. */
function seatsOf({ db, account }: Visit): Promise<Seat[]> {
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

async function teaches({ db, account }: Visit, classId: string): Promise<boolean> {
  const post = await db
    .selectFrom("teacher")
    .select("userId")
    .where("classId", "=", classId)
    .where("userId", "=", account?.id ?? "")
    .executeTakeFirst();
  return post !== undefined;
}

export function classWithKey(db: Db, key: string): Promise<Row<"class"> | undefined> {
  return db.selectFrom("class").selectAll().where("joinKey", "=", idOrNone(key)).executeTakeFirst();
}

export function seatBehindLink(
  db: Db,
  token: string,
): Promise<(Seat & { owner: string }) | undefined> {
  return db
    .selectFrom("personalLink")
    .innerJoin("enrolment", "enrolment.id", "personalLink.enrolmentId")
    .innerJoin("class", "class.id", "enrolment.classId")
    .select([
      "classId",
      "class.kind",
      "class.name as className",
      "enrolmentId",
      "enrolment.name",
      "owner",
    ])
    .where("token", "=", idOrNone(token))
    .where("enrolment.removedAt", "is", null)
    .executeTakeFirst();
}

export async function takeSeat(db: Db, seat: Row<"seat">): Promise<Outcome> {
  await db
    .insertInto("seat")
    .values(seat)
    .onConflict((conflict) => conflict.columns(["userId", "classId"]).doUpdateSet(seat))
    .execute();
  await db
    .updateTable("enrolment")
    .set({ joinedAt: Date.now() })
    .where("id", "=", seat.enrolmentId)
    .where("joinedAt", "is", null)
    .execute();
  const { kind } = await db
    .selectFrom("class")
    .select("kind")
    .where("id", "=", seat.classId)
    .executeTakeFirstOrThrow();
  return { goTo: `/${kind}/${seat.classId}` };
}

/** On a shared computer, the next student must not inherit the last one's sign-in. */
async function refuseSecondPerson(visit: Visit, classId: string, as?: string): Promise<void> {
  if (await teaches(visit, classId)) refuse(OWN_CLASS, 409);
  const taken = (await seatsOf(visit)).find((seat) => seat.classId === classId);
  if (taken && taken.enrolmentId !== as)
    refuse(`${taken.name} is signed in here, and must sign out first.`, 409);
}

export async function obstacleToJoining(
  visit: Visit,
  { id: classId, isJoinable, kind }: Row<"class">,
): Promise<string | undefined> {
  if (!isJoinable) return CLOSED[kind];
  return (await teaches(visit, classId)) ? OWN_CLASS : undefined;
}

/** Only typed codes are slowed. The link's key cannot be guessed, so it works for a room regardless. */
export const findClass = operation(
  anyone,
  { code: z.string("The code is missing.").max(100, "That is too long for a class code.") },
  async ({ db, address }, { code }): Promise<Outcome> => {
    const bucket = `codes from ${address}`;
    const what = "wrong codes from this network, though the class’s link still works";
    await spend(db, { bucket, most: 250, minutes: 1, what });
    const found = await db
      .selectFrom("class")
      .select("joinKey")
      .where("kind", "=", "class")
      .where(
        "joinCode",
        "=",
        code
          .normalize("NFKC")
          .toUpperCase()
          .replace(/[^A-Z\d]/g, ""),
      )
      .executeTakeFirst();
    if (!found) refuse("No class has this code. It has eight letters and digits.", 404);
    await refund(db, bucket);
    return { goTo: `/join/${found.joinKey}` };
  },
);

export const join = operation(
  anyone,
  { key: id, name: personName },
  async (visit, { key, name }) => {
    const joined = (await classWithKey(visit.db, key)) ?? refuse(NO_LONGER_VALID, 404);
    if (!joined.isJoinable) refuse(CLOSED[joined.kind], 403);
    if (
      joined.kind === "circle" &&
      (await studentsOf(visit.db, joined.id)).length >= MOST_IN_CIRCLE
    )
      refuse(`A circle can hold ${MOST_IN_CIRCLE} people.`);
    await refuseSecondPerson(visit, joined.id);
    const bucket = `joins ${joined.id} ${visit.address}`;
    await spend(visit.db, { bucket, most: 2000, minutes: 10, what: "joins from this network" });
    const userId = await accountIdFor(visit);
    return visit.db.transaction().execute(async (db) => {
      const [enrolmentId = ""] = await enrol(db, joined.id, [{ name }]);
      return takeSeat(db, { userId, classId: joined.id, enrolmentId, owner: enrolmentId });
    });
  },
);

export const followPersonalLink = operation(anyone, { token: id }, async (visit, { token }) => {
  const { classId, enrolmentId, owner } =
    (await seatBehindLink(visit.db, token)) ?? refuse(NO_LONGER_VALID, 404);
  await refuseSecondPerson(visit, classId, enrolmentId);
  const userId = await accountIdFor(visit);
  return visit.db.transaction().execute(async (db) => {
    // Locks the link, so that one that is being reissued leaves no sign-in behind.
    const link = await db
      .updateTable("personalLink")
      .set({ owner })
      .where("token", "=", token)
      .executeTakeFirst();
    if (link.numUpdatedRows === 0n) refuse(NO_LONGER_VALID, 404);
    return takeSeat(db, { userId, classId, enrolmentId, owner });
  });
});

/** Seats an instructor as a test student, who is in no list, chart or export. */
export const preview = operation(teacher, {}, ({ db: outer, account, class: previewed }) =>
  outer.transaction().execute(async (db) => {
    const earlier = await db
      .selectFrom("enrolment")
      .select("id")
      .where("classId", "=", previewed.id)
      .where("previewOf", "=", account.id)
      .executeTakeFirst();
    const [enrolmentId = ""] = earlier
      ? [earlier.id]
      : await enrol(db, previewed.id, [{ name: "Test student", previewOf: account.id }]);
    return takeSeat(db, {
      userId: account.id,
      classId: previewed.id,
      enrolmentId,
      owner: enrolmentId,
    });
  }),
);
