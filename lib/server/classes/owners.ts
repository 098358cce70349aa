import { z } from "zod";
import { operation } from "../api/operation";
import { student, type Participating } from "../authority";
import type { Db, Row } from "../db/tables";
import { id } from "../fields";
import { newId } from "../ids";

/** More than have ever left work in one browser. */
export const ownerIds = z.array(id).max(1000);

export function ownersOf(db: Db, enrolmentId: string): Promise<Row<"owner">[]> {
  return db
    .selectFrom("owner")
    .selectAll()
    .where("enrolmentId", "=", enrolmentId)
    .orderBy("id")
    .execute();
}

/** Whoever opens an invitation first keeps its owner, and later visitors get another. */
export async function claimInvitation(db: Db, enrolmentId: string, owner: string): Promise<void> {
  const claimed = await db
    .updateTable("owner")
    .set({ origin: "claimed" })
    .where("id", "=", owner)
    .where("origin", "=", "invited")
    .executeTakeFirst();
  if (claimed.numUpdatedRows === 0n) return;
  const later = newId();
  await db.insertInto("owner").values({ id: later, enrolmentId, origin: "invited" }).execute();
  await db
    .updateTable("personalLink")
    .set({ owner: later })
    .where("enrolmentId", "=", enrolmentId)
    .where("owner", "=", owner)
    .execute();
}

export type Authors = { own: string[]; classmates: string[] };

/** Sorts the owners that a browser's records were written as. Those of no student here are left out. */
export async function authorsAmong(visit: Participating, owners: string[]): Promise<Authors> {
  const others = owners.filter((owner) => owner !== visit.owner);
  if (others.length === 0) return { own: [], classmates: [] };
  const known = await visit.db
    .selectFrom("owner")
    .innerJoin("enrolment", "enrolment.id", "owner.enrolmentId")
    .select(["owner.id", "enrolmentId"])
    .where("owner.id", "in", others)
    .where("classId", "=", visit.group.id)
    .execute();
  const authors: Authors = { own: [], classmates: [] };
  for (const owner of known)
    authors[owner.enrolmentId === visit.student.id ? "own" : "classmates"].push(owner.id);
  return authors;
}

/** Those that no link will ever open again, after a deletion, an erasure or a restore. */
export const goneOwners = operation(student, { owners: ownerIds.min(1) }, async ({ db }, input) => {
  const known = await db.selectFrom("owner").select("id").where("id", "in", input.owners).execute();
  return { gone: input.owners.filter((owner) => !known.some((each) => each.id === owner)) };
});
