/** The picker is in the LMS's dialog, which may keep no cookie. A ticket in its address opens it. */
import { teacher, type Teaching } from "../../authority";
import type { Db } from "../../db/tables";
import { hashOf, newToken } from "../../ids";
import { refuse } from "../../refusal";
import type { Visit } from "../../visit";
import { courseOf, type Course } from "../courses";
import type { DeepLinkingSettings } from "../launch/launch";

export type Picking = Pick<Teaching, "db" | "base" | "group"> & {
  course: Course;
  settings: DeepLinkingSettings;
};

const VALID_MS = 60 * 60_000;

const EXPIRED = "This page has expired. Close it, and choose Toolwright in your LMS again.";

/** The path to send a deep-linking launch to. `userId` is an instructor of the course's class. */
export async function pickerFor(
  db: Db,
  { classId }: Course,
  settings: DeepLinkingSettings,
  userId: string,
): Promise<string> {
  const token = newToken();
  await db.deleteFrom("ltiTicket").where("expiresAt", "<", Date.now()).execute();
  await db
    .insertInto("ltiTicket")
    .values({
      tokenHash: hashOf(token),
      classId,
      userId,
      settings: JSON.stringify(settings),
      expiresAt: Date.now() + VALID_MS,
    })
    .execute();
  return `/lti/pick/${token}`;
}

/** It is good only while the person whom it was made for is an instructor of the class. */
export async function holderOf(visit: Visit, token: string): Promise<Picking> {
  const { db } = visit;
  const ticket = await db
    .selectFrom("ltiTicket")
    .innerJoin("user", "user.id", "ltiTicket.userId")
    .select(["classId", "settings", "user.id", "name", "email", "role"])
    .where("tokenHash", "=", hashOf(token))
    .where("expiresAt", ">", Date.now())
    .executeTakeFirst();
  const { classId, settings, ...user } = ticket ?? refuse(EXPIRED, 404);
  const account = { ...user, isAnonymous: false, sessionId: "", isFromLaunch: true };
  const { group } = await teacher({ ...visit, account }, classId);
  const course = (await courseOf(db, classId)) ?? refuse(EXPIRED, 404);
  return { db, base: visit.base, group, course, settings: JSON.parse(settings) };
}
