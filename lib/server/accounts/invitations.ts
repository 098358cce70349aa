import type { Db, Row, StaffRole } from "../db/tables";
import { hashOf, newToken } from "../ids";
import { refuse } from "../refusal";

type Invitation = Row<"invitation">;
type Terms = Pick<Invitation, "purpose"> & Partial<Omit<Invitation, "tokenHash" | "expiresAt">>;

const LINKS: Record<Invitation["purpose"], { path: string; daysValid: number }> = {
  first: { path: "/welcome", daysValid: 7 },
  invite: { path: "/welcome", daysValid: 7 },
  reset: { path: "/reset", daysValid: 1 },
  register: { path: "/lti/register", daysValid: 7 },
};

export const INVITATION_INVALID =
  "This link has been used or withdrawn, has expired or is incomplete. Ask for a new one.";

/** Gives the path of a link that works once. */
export async function invite(db: Db, terms: Terms): Promise<string> {
  const token = newToken();
  const { path, daysValid } = LINKS[terms.purpose];
  const expiresAt = Date.now() + daysValid * 24 * 60 * 60_000;
  await db.deleteFrom("invitation").where("expiresAt", "<", Date.now()).execute();
  await db
    .insertInto("invitation")
    .values({ ...terms, tokenHash: hashOf(token), expiresAt })
    .execute();
  return `${path}/${token}`;
}

export function postOffered({ role, sectionIds }: Invitation): {
  role: StaffRole;
  sectionIds: string[];
} {
  return { role: role ?? "instructor", sectionIds: JSON.parse(sectionIds ?? "[]") };
}

export function findInvitation(
  db: Db,
  token: string,
): Promise<(Invitation & { className: string | null }) | undefined> {
  return db
    .selectFrom("invitation")
    .leftJoin("class", "class.id", "invitation.classId")
    .selectAll("invitation")
    .select("class.name as className")
    .where("tokenHash", "=", hashOf(token))
    .where("expiresAt", ">", Date.now())
    .executeTakeFirst();
}

/** Takes the invitation away while it is used, so that two people cannot, and returns it on failure. */
export async function redeem<Value>(
  db: Db,
  token: string,
  purposes: Invitation["purpose"][],
  act: (invitation: Invitation) => Promise<Value>,
): Promise<Value> {
  const invitation = await db
    .deleteFrom("invitation")
    .where("tokenHash", "=", hashOf(token))
    .where("purpose", "in", purposes)
    .where("expiresAt", ">", Date.now())
    .returningAll()
    .executeTakeFirst();
  try {
    return await act(invitation ?? refuse(INVITATION_INVALID, 404));
  } catch (error) {
    if (invitation) await db.insertInto("invitation").values(invitation).execute();
    throw error;
  }
}
