import type { Db, Row } from "../db/tables";
import { newToken } from "../ids";
import { personalPathsOf } from "./enrolments";
import { ownersOf } from "./owners";

/** The link that a student came by. After a wrong match, the other link is somebody else's. */
export async function ownPathOf(
  db: Db,
  { classId, enrolmentId, owner }: Pick<Row<"seat">, "classId" | "enrolmentId" | "owner">,
): Promise<string | undefined> {
  const link = await db
    .selectFrom("personalLink")
    .select("token")
    .where("enrolmentId", "=", enrolmentId)
    .where("owner", "=", owner)
    .executeTakeFirst();
  if (link) return `/me/${link.token}`;
  return (await personalPathsOf(db, classId, enrolmentId)).get(enrolmentId);
}

export async function addLink(db: Db, { id, enrolmentId }: Row<"owner">): Promise<void> {
  await db
    .insertInto("personalLink")
    .values({ token: newToken(), enrolmentId, owner: id })
    .execute();
}

export async function endLinksAndSignIns(db: Db, owners: Row<"owner">[]): Promise<void> {
  for (const { id, enrolmentId } of owners)
    for (const table of ["personalLink", "seat"] as const)
      await db
        .deleteFrom(table)
        .where("enrolmentId", "=", enrolmentId)
        .where("owner", "=", id)
        .execute();
}

/** The owners stay, so that work which waits in a browser is sent once the new link is opened there. */
export async function replaceLinks(db: Db, enrolmentId: string): Promise<void> {
  const owners = await ownersOf(db, enrolmentId);
  await endLinksAndSignIns(db, owners);
  const next = owners.find(({ origin }) => origin === "invited") ?? owners[0];
  if (next) await addLink(db, next);
}
