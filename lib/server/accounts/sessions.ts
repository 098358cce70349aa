import { isAPIError } from "better-auth/api";
import { z } from "zod";
import { operation, type Outcome } from "../api/operation";
import { anyone } from "../authority";
import { oneLine } from "../fields";
import { refuse } from "../refusal";
import { uncountUse, countUse } from "../throttle";
import { endSession, type Visit } from "../visit";
import { forgetLogins, pair, unpair } from "./cookies";
import { refuseOverStudent } from "./presence";

const NOT_AN_EMAIL = "That is not an email address.";

export const email = z
  .string(NOT_AN_EMAIL)
  .transform((text) => oneLine(text).toLowerCase())
  .pipe(z.email(NOT_AN_EMAIL).max(254, NOT_AN_EMAIL));

export const guessesAt = (address: string): string => `password ${address} `;

/** Passes on the cookies of a session that better-auth has begun. */
export function withCookies<Value>(
  visit: Visit,
  { headers, response }: { headers: Headers; response: Value },
): Value {
  visit.cookies.push(...headers.getSetCookie());
  pair(visit);
  return response;
}

/** A student needs an account only to hang seats on. */
export async function accountIdFor(visit: Visit): Promise<string> {
  if (visit.account) return visit.account.id;
  return withCookies(visit, await visit.auth.api.signInAnonymous({ returnHeaders: true })).user.id;
}

/** Gives the account's id. */
export async function signInWithPassword(
  visit: Visit,
  body: { email: string; password: string },
): Promise<string> {
  // A classmate's guesses lock an instructor out only at the address that they share.
  const what = "wrong passwords";
  const allowances = [
    { bucket: `${guessesAt(body.email)}${visit.address}`, max: 10, minutes: 5, what },
    { bucket: `${guessesAt(body.email)}anywhere`, max: 200, minutes: 60, what },
    { bucket: `passwords from ${visit.address}`, max: 100, minutes: 5, what },
  ];
  for (const allowance of allowances) await countUse(visit.db, allowance);
  const signedIn = await visit.auth.api
    .signInEmail({ body, returnHeaders: true })
    .catch((error) => {
      if (!isAPIError(error) || error.statusCode >= 500) throw error;
      return refuse("The email address or the password is wrong.", 401);
    });
  for (const { bucket } of allowances) await uncountUse(visit.db, bucket);
  return withCookies(visit, signedIn).user.id;
}

/** Only an invitation, the exercise editor and administration send people here with somewhere else to go. */
const nextPage = z
  .string()
  .regex(/^\/(?:admin|welcome\/\w+|teach\/exercises\/own-\w+\?kind=any)$/)
  .catch("/teach");

export const signIn = operation(
  anyone,
  { email, password: z.string("The password is missing."), next: nextPage },
  async (visit, { next, ...credentials }): Promise<Outcome> => {
    await refuseOverStudent(visit);
    await signInWithPassword(visit, credentials);
    return { goTo: next };
  },
);

export const signOut = operation(anyone, {}, async (visit): Promise<void> => {
  const { account, auth, headers } = visit;
  // better-auth would hide a failure to delete the session.
  if (account) await endSession(visit, account);
  const cleared = await auth.api.signOut({ headers, returnHeaders: true });
  visit.cookies.push(...cleared.headers.getSetCookie());
  unpair(visit);
  // The next person could otherwise finish a launch that was waiting for an answer.
  forgetLogins(visit);
});
