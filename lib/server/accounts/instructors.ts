import { sql } from "kysely";
import { z } from "zod";
import { operation, type Outcome } from "../api/operation";
import type { App } from "../app";
import { anyone, asStaff, instructor, staff, type SignedIn } from "../authority";
import { grantRole, raiseAccount, sectionIdsOf } from "../classes/roles";
import type { Db, Row } from "../db/tables";
import { id, personName } from "../fields";
import { refuse } from "../refusal";
import { addAdministrator } from "./administrators";
import { PASSWORD_LENGTH } from "./auth";
import { invite, postOffered, redeem, INVITATION_INVALID } from "./invitations";
import { hasPassword } from "./passwordless";
import { refuseOverStudent, seatsOf } from "./presence";
import { email, guessesAt, signInWithPassword, withCookies } from "./sessions";

const { min, max } = PASSWORD_LENGTH;
const WRONG_LENGTH = `A password needs ${min} to ${max} characters.`;
const password = z.string(WRONG_LENGTH).min(min, WRONG_LENGTH).max(max, WRONG_LENGTH);

const newAddress = email.refine(
  (address) => hasPassword({ email: address }),
  "That address cannot be used. Give one of your own.",
);

const isTaken = async (db: Db, address: string): Promise<boolean> =>
  Boolean(await db.selectFrom("user").select("id").where("email", "=", address).executeTakeFirst());

export type StaffAccount = Row<"user">;

/** Those of instructors and assistants. */
export function staffAccountsOf(db: Db): Promise<StaffAccount[]> {
  return db
    .selectFrom("user")
    .select(["id", "name", "email", "role"])
    .where("role", "in", ["instructor", "assistant"])
    .orderBy("email")
    .execute();
}

export const hasInstructor = async (db: Db): Promise<boolean> =>
  (await staffAccountsOf(db)).some(({ role }) => role === "instructor");

/** An invitation adds to what somebody has: an assistant keeps the sections that they had. */
async function admit(db: Db, userId: string, invitation: Row<"invitation">): Promise<Outcome> {
  const { classId } = invitation;
  const { role, sectionIds } = postOffered(invitation);
  await db.deleteFrom("invitation").where("purpose", "=", "first").execute();
  if (!classId) {
    await raiseAccount(db, userId, role);
    return { goTo: "/teach" };
  }
  await db.transaction().execute(async (trx) => {
    const earlier = await sectionIdsOf(trx, { classId, userId });
    await grantRole(trx, { classId, userId, role, sectionIds: [...earlier, ...sectionIds] });
  });
  return { goTo: `/teach/${classId}` };
}

/** The link then still works for the person whom it was meant for. */
async function refuseInsiders(visit: SignedIn, { classId }: Row<"invitation">): Promise<void> {
  if ((await asStaff(visit, classId))?.role === "instructor")
    refuse("You already teach this class. The link still works for the person it is meant for.");
  if ((await seatsOf(visit)).some((seat) => seat.classId === classId))
    refuse("You are a student of this class, so you cannot also be on its staff.");
}

export const createAccount = operation(
  anyone,
  { token: id, name: personName, email: newAddress, password },
  (visit, { token, ...body }) =>
    redeem(visit.db, token, ["first", "invite"], async (invitation) => {
      const { db, auth } = visit;
      await refuseOverStudent(visit);
      if (invitation.purpose === "first" && (await hasInstructor(db)))
        refuse(INVITATION_INVALID, 404);
      if (await isTaken(db, body.email))
        refuse("That address has an account already. Sign in, and open this link again.");
      const { role } = postOffered(invitation);
      const { user } = withCookies(
        visit,
        await auth.api.signUpEmail({ body: { ...body, role }, returnHeaders: true }),
      );
      if (invitation.purpose === "first") await addAdministrator(db, user.id);
      return admit(db, user.id, invitation);
    }),
);

export const acceptInvitation = operation(staff, { token: id }, (visit, { token }) =>
  redeem(visit.db, token, ["invite"], async (invitation) => {
    await refuseInsiders(visit, invitation);
    return admit(visit.db, visit.account.id, invitation);
  }),
);

export const inviteInstructor = operation(
  instructor,
  {},
  async ({ db, base }): Promise<Outcome> => ({
    link: base + (await invite(db, { purpose: "invite" })),
  }),
);

/** Ends every sign-in, since whoever knew the old password may hold one. */
async function setPassword({ auth, db }: App, user: StaffAccount, chosen: string): Promise<void> {
  const { password: hasher, internalAdapter } = await auth.$context;
  await internalAdapter.updatePassword(user.id, await hasher.hash(chosen));
  await internalAdapter.deleteUserSessions(user.id);
  await db.deleteFrom("invitation").where("userId", "=", user.id).execute();
  const guesses = guessesAt(user.email);
  await db
    .deleteFrom("throttle")
    .where(sql`substr(bucket, 1, ${sql.lit(guesses.length)})`, "=", guesses)
    .execute();
}

export const resetPassword = operation(anyone, { token: id, password }, (visit, input) =>
  redeem(visit.db, input.token, ["reset"], async ({ userId }): Promise<Outcome> => {
    const user = (await staffAccountsOf(visit.db)).find((each) => each.id === userId);
    if (!user) refuse(INVITATION_INVALID, 404);
    await refuseOverStudent(visit);
    await setPassword(visit, user, input.password);
    await signInWithPassword(visit, { email: user.email, password: input.password });
    return { goTo: "/teach" };
  }),
);

export const changePassword = operation(
  staff,
  { current: z.string("Your current password is missing."), password },
  async (visit, input): Promise<Outcome> => {
    const { account } = visit;
    if (!hasPassword(account)) refuse("You sign in through your LMS, and have no password here.");
    await signInWithPassword(
      { ...visit, cookies: [] },
      { email: account.email, password: input.current },
    );
    await setPassword(visit, account, input.password);
    await signInWithPassword(visit, { email: account.email, password: input.password });
    return { said: "Your password is changed, and your other devices are signed out." };
  },
);

/** For staff who came from an LMS. Their launches go on opening the same account. */
export const addPassword = operation(
  staff,
  { email: newAddress, password },
  async ({ db, auth, account }, input): Promise<Outcome> => {
    const HAS_ONE = "This account has a password already.";
    if (hasPassword(account)) refuse(HAS_ONE);
    if (await isTaken(db, input.email))
      refuse("That address has an account already. If it is yours, link the two accounts.");
    const { password: hasher, internalAdapter } = await auth.$context;
    const hash = await hasher.hash(input.password);
    // Of two tabs, only the first finds the made-up address.
    const { numUpdatedRows } = await db
      .updateTable("user")
      .set({ email: input.email })
      .where("email", "=", account.email)
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) refuse(HAS_ONE);
    await internalAdapter.linkAccount({
      userId: account.id,
      accountId: account.id,
      providerId: "credential",
      password: hash,
    });
    return {};
  },
);
