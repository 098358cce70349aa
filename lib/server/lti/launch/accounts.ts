/** The accounts of staff who come from an LMS. An email address never decides whose account is whose. */
import { z } from "zod";
import { absorbAccount } from "../../accounts/absorb";
import { hasPassword, noPasswordAddress } from "../../accounts/passwordless";
import { email, signInWithPassword } from "../../accounts/sessions";
import { operation, type Outcome } from "../../api/operation";
import { staff } from "../../authority";
import { raiseAccount } from "../../classes/roles";
import type { Db, StaffRole } from "../../db/tables";
import { refuse } from "../../refusal";
import type { Visit } from "../../visit";
import type { Launch } from "./launch";

type Person = Pick<Launch, "platform" | "subject">;

export async function staffAccountOf(db: Db, person: Person): Promise<string | undefined> {
  const row = await db
    .selectFrom("ltiAccount")
    .select("userId")
    .where("issuer", "=", person.platform.issuer)
    .where("subject", "=", person.subject)
    .executeTakeFirst();
  return row?.userId;
}

async function createAccount(visit: Visit, launch: Launch, role: StaffRole): Promise<string> {
  const { db, auth } = visit;
  const { platform, subject } = launch;
  const title = role === "instructor" ? "Instructor" : "Assistant";
  const { internalAdapter } = await auth.$context;
  const user = await internalAdapter.createUser(
    { name: launch.name ?? `${title} ${subject.slice(-6)}`, email: noPasswordAddress(), role },
    { method: "lti" },
  );
  // Of two first launches at once, both get the account that was linked first.
  const { userId } = await db
    .insertInto("ltiAccount")
    .values({ issuer: platform.issuer, subject, userId: user.id })
    .onConflict((conflict) => conflict.columns(["issuer", "subject"]).doUpdateSet({ subject }))
    .returning("userId")
    .executeTakeFirstOrThrow();
  if (userId !== user.id) await db.deleteFrom("user").where("id", "=", user.id).execute();
  return userId;
}

/** One with no password follows the name in the LMS. */
export async function accountFor(visit: Visit, launch: Launch, role: StaffRole): Promise<string> {
  const { db } = visit;
  const id = (await staffAccountOf(db, launch)) ?? (await createAccount(visit, launch, role));
  await raiseAccount(db, id, role);
  const user = await db.selectFrom("user").select("email").where("id", "=", id).executeTakeFirst();
  if (launch.name && user && !hasPassword(user))
    await db.updateTable("user").set({ name: launch.name }).where("id", "=", id).execute();
  return id;
}

/** From then on their launches open the account that has the password. */
export const linkAccount = operation(
  staff,
  { email, password: z.string("The password is missing.") },
  async (visit, credentials): Promise<Outcome> => {
    const { db, account } = visit;
    if (hasPassword(account)) refuse("This account has a password, so there is nothing to link.");
    const userId = await signInWithPassword(visit, credentials);
    await db.transaction().execute((trx) => absorbAccount(trx, userId, account));
    return {};
  },
);
