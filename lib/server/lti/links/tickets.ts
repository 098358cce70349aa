/** The picker is in the LMS's dialog, which may keep no cookie. A ticket in its address opens it. */
import type { Db, Row } from "../../db/tables";
import { hashOf, newToken } from "../../ids";
import { refuse } from "../../refusal";
import type { Course } from "../courses";
import type { DeepLinkingSettings } from "../launch/launch";

export type Ticket = Pick<Row<"ltiTicket">, "classId" | "userId"> & {
  settings: DeepLinkingSettings;
};

const VALID_MS = 60 * 60_000;

export const TICKET_INVALID =
  "This page has expired. Close it, and choose Toolwright in your LMS again.";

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

export async function ticketOf(db: Db, token: string): Promise<Ticket> {
  const row = await db
    .selectFrom("ltiTicket")
    .select(["classId", "userId", "settings"])
    .where("tokenHash", "=", hashOf(token))
    .where("expiresAt", ">", Date.now())
    .executeTakeFirst();
  return row ? { ...row, settings: JSON.parse(row.settings) } : refuse(TICKET_INVALID, 404);
}
