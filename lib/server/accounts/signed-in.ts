/**
 * Reads the sessions that better-auth makes. Its own `getSession` gives the same answer for several
 * times the work, and every request asks.
 */
import { createHmac } from "node:crypto";
import { parseCookies } from "better-auth/cookies";
import { constantTimeEqual } from "better-auth/crypto";
import { sql } from "kysely";
import type { App } from "../app";
import type { Flag } from "../db/column-types";
import type { Db, Row } from "../db/tables";
import { LAUNCH_AGENT } from "./auth";

export type Account = Row<"user"> & {
  isAnonymous: boolean;
  sessionId: string;
  /** An LMS vouched for this sign-in, and no password was given. */
  isFromLaunch: boolean;
};

/** The cookie is a token, a dot and the token's signature. */
async function signedTokenIn({ auth }: App, headers: Headers): Promise<string | undefined> {
  const { authCookies, secret } = await auth.$context;
  const cookie = parseCookies(headers.get("cookie") ?? "").get(authCookies.sessionToken.name);
  const [token] = cookie?.split(".") ?? [];
  if (!cookie || !token) return undefined;
  const signature = createHmac("sha256", secret).update(token).digest("base64");
  return constantTimeEqual(cookie, `${token}.${signature}`) ? token : undefined;
}

/** Nothing is remembered, so a session that has ended is refused at once by every process. */
export async function accountOf(app: App, headers: Headers): Promise<Account | undefined> {
  const token = await signedTokenIn(app, headers);
  if (!token) return undefined;
  const found = await app.db
    .selectFrom("session")
    .innerJoin("user", "user.id", "session.userId")
    .select(["user.id", "name", "email", "role", "session.id as sessionId"])
    .select(["expiresAt", "userAgent"])
    .select(sql<boolean | Flag | null>`"isAnonymous"`.as("isAnonymous"))
    .where("token", "=", token)
    .executeTakeFirst();
  if (!found) return undefined;
  const { expiresAt, isAnonymous, userAgent, ...account } = found;
  if (new Date(expiresAt).getTime() >= Date.now())
    return {
      ...account,
      isAnonymous: Boolean(isAnonymous),
      isFromLaunch: userAgent === LAUNCH_AGENT,
    };
  await app.db.deleteFrom("session").where("id", "=", account.sessionId).execute();
  return undefined;
}

/** A browser drops the cookie when its session ends, so most are never asked about again. */
export async function forgetEndedSessions(db: Db): Promise<void> {
  await db.deleteFrom("session").where("expiresAt", "<", new Date().toISOString()).execute();
}
