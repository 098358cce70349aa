import { sql } from "kysely";
import { z } from "zod";
import { forgetOpenedLink } from "../accounts/cookies";
import { refuseOtherPerson, samePerson, seatBehindLink } from "../accounts/presence";
import { accountIdFor } from "../accounts/sessions";
import { operation, type Outcome } from "../api/operation";
import { anyone, asStaff, teacher } from "../authority";
import type { Db, Row } from "../db/tables";
import { id, personName } from "../fields";
import { findGroup, type Group } from "../groups";
import { refuse } from "../refusal";
import { keepWithinQuota } from "../review/circles/quota";
import { limitSignIns } from "../review/circles/sign-ins";
import { uncountUse, countUse } from "../throttle";
import type { Visit } from "../visit";
import { enrol, MAX_STUDENTS, studentsOf } from "./enrolments";
import { eraseEnrolment } from "./erase";
import { claimInvitation } from "./owners";

export const NO_LONGER_VALID =
  "This link has been replaced or is incomplete, or its class was deleted. Ask the person who sent it.";
export const MAX_CIRCLE_MEMBERS = 100;

const NO_PLACE_LEFT = `This circle is full, with ${MAX_CIRCLE_MEMBERS} people. If you are one of them, open your personal link. Otherwise ask its creator to make room.`;

const OWN_CLASS =
  "You teach this class. Use “Preview as a student” on its overview, or open this link in a private window.";

type NewSeat = Omit<Row<"seat">, "sentRevision">;

export async function takeSeat(db: Db, kind: Group["kind"], seat: NewSeat): Promise<Outcome> {
  const { userId, classId, enrolmentId, owner } = seat;
  // A removed student's seat is not shown, so the account may have passed to somebody else.
  const removed = db.selectFrom("enrolment").select("id").where("removedAt", "is not", null);
  await db
    .deleteFrom("seat")
    .where("userId", "=", userId)
    .where(({ exists }) => exists(removed.where("id", "=", sql.ref<string>("seat.enrolmentId"))))
    .execute();
  await db
    .insertInto("seat")
    .values(seat)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const first = await db
    .updateTable("enrolment")
    .set({ joinedAt: Date.now() })
    .where("id", "=", enrolmentId)
    .where("joinedAt", "is", null)
    .executeTakeFirst();
  if (first.numUpdatedRows > 0n) await claimInvitation(db, enrolmentId, owner);
  if (kind === "circle") await limitSignIns(db, enrolmentId, userId);
  return { goTo: `/${kind}/${classId}` };
}

/** Why this visitor cannot join by the group's link, with the status to refuse them with. */
export async function obstacleToJoining(
  visit: Visit,
  group: Group,
): Promise<[reason: string, status: number] | undefined> {
  if (group.kind === "class") {
    if (!group.isJoinable)
      return ["Joining is closed. Ask your instructor to open it, or for a personal link.", 403];
    return (await asStaff(visit, group.id)) ? [OWN_CLASS, 409] : undefined;
  }
  if (group.isClosed) return ["This circle is closed. Its creator can open it again.", 403];
  const isFull = (await studentsOf({ db: visit.db, group })).length >= MAX_CIRCLE_MEMBERS;
  return isFull ? [NO_PLACE_LEFT, 400] : undefined;
}

/** Only typed codes are slowed. The link's key cannot be guessed, so it works for a room regardless. */
export const findClass = operation(
  anyone,
  { code: z.string("The code is missing.").max(100, "That is too long for a class code.") },
  async ({ db, address }, { code }): Promise<Outcome> => {
    const bucket = `codes from ${address}`;
    const what = "wrong codes from this network, though the class’s link still works";
    await countUse(db, { bucket, max: 250, minutes: 1, what });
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
    await uncountUse(db, bucket);
    return { goTo: `/join/${found.joinKey}` };
  },
);

export const join = operation(
  anyone,
  { key: id, name: personName, ...samePerson },
  async (visit, { key, name, isSamePerson }) => {
    const joined = (await findGroup(visit.db, "joinKey", key)) ?? refuse(NO_LONGER_VALID, 404);
    const obstacle = await obstacleToJoining(visit, joined);
    if (obstacle) refuse(...obstacle);
    await refuseOtherPerson(visit, { classId: joined.id, name }, isSamePerson);
    const bucket = `joins ${joined.id} ${visit.address}`;
    // A whole class may be behind one address.
    const what = "joins from this network";
    await countUse(visit.db, { bucket, max: MAX_STUDENTS, minutes: 10, what });
    const userId = await accountIdFor(visit);
    return visit.db.transaction().execute(async (db) => {
      const [enrolmentId = ""] = await enrol(db, joined.id, [{ name }]);
      await keepWithinQuota(db, visit.settings, joined);
      // That has locked a circle, so those who join at one moment are counted in turn.
      if (
        joined.kind === "circle" &&
        (await studentsOf({ db, group: joined })).length > MAX_CIRCLE_MEMBERS
      )
        refuse(NO_PLACE_LEFT);
      return takeSeat(db, joined.kind, {
        userId,
        classId: joined.id,
        enrolmentId,
        owner: enrolmentId,
      });
    });
  },
);

export const followPersonalLink = operation(
  anyone,
  { token: id, ...samePerson },
  async (visit, { token, isSamePerson }) => {
    const seat = (await seatBehindLink(visit.db, token)) ?? refuse(NO_LONGER_VALID, 404);
    if (await asStaff(visit, seat.classId)) refuse(OWN_CLASS, 409);
    await refuseOtherPerson(visit, seat, isSamePerson);
    const userId = await accountIdFor(visit);
    forgetOpenedLink(visit);
    return visit.db.transaction().execute(async (db) => {
      // Locks the link, so that one that is being reissued leaves no sign-in behind.
      const link = await db
        .updateTable("personalLink")
        .set({ token })
        .where("token", "=", token)
        .returning(["enrolmentId", "owner"])
        .executeTakeFirst();
      if (!link) refuse(NO_LONGER_VALID, 404);
      return takeSeat(db, seat.kind, { ...link, userId, classId: seat.classId });
    });
  },
);

/** Seats an instructor as a test student, who is in no list, chart or export. */
/** `startsAgain` erases the test student's work, so that they have new questions and all their tries. */
export const preview = operation(
  teacher,
  { startsAgain: z.boolean().default(false) },
  ({ db: outer, account, group: previewed }, { startsAgain }) =>
    outer.transaction().execute(async (db) => {
      const earlier = await db
        .selectFrom("enrolment")
        .select("id")
        .where("classId", "=", previewed.id)
        .where("previewOf", "=", account.id)
        .executeTakeFirst();
      if (earlier && startsAgain) await eraseEnrolment(db, earlier.id);
      const [enrolmentId = ""] =
        earlier && !startsAgain
          ? [earlier.id]
          : await enrol(db, previewed.id, [{ name: "Test student", previewOf: account.id }]);
      return takeSeat(db, "class", {
        userId: account.id,
        classId: previewed.id,
        enrolmentId,
        owner: enrolmentId,
      });
    }),
);
