import { createHash } from "node:crypto";
import { betterAuth, type Auth as BetterAuth, type BetterAuthOptions } from "better-auth";
import { createAuthEndpoint } from "better-auth/api";
import { setSessionCookie } from "better-auth/cookies";
import { anonymous } from "better-auth/plugins/anonymous";
import { z } from "zod";
import type { AccountRole, Db } from "../db/tables";
import type { Settings } from "../settings";

export const PASSWORD_LENGTH = { min: 10, max: 128 };

export const SIGN_IN_DAYS = 180;

/** Stands as the user agent of a session that a launch began, and not a password. */
export const LAUNCH_AGENT = "LTI launch";

/** Signs in somebody whom an LMS has vouched for. */
const vouched = {
  id: "vouched",
  endpoints: {
    beginSession: createAuthEndpoint(
      "/begin-session",
      { method: "POST", body: z.object({ userId: z.string() }) },
      async (request): Promise<void> => {
        const { internalAdapter } = request.context;
        const user = await internalAdapter.findUserById(request.body.userId);
        if (!user) throw new Error("The account has just been deleted.");
        const session = await internalAdapter.createSession(user.id, false, {
          userAgent: LAUNCH_AGENT,
        });
        await setSessionCookie(request, { session, user });
      },
    ),
  },
};

type Options = Omit<BetterAuthOptions, "user"> & {
  plugins: [ReturnType<typeof anonymous>, typeof vouched];
  user: { additionalFields: { role: { type: AccountRole[]; defaultValue: AccountRole } } };
};

export type Auth = BetterAuth<Options>;

/**
 * None of better-auth's routes is served. Operations call it, once authority has been decided.
 * Its sign-up takes a role, so serving that route would let anyone be an instructor.
 */
export async function createAuth(db: Db, { databaseUrl, publicUrl }: Settings): Promise<Auth> {
  const { value: secret } = await db
    .selectFrom("setting")
    .select("value")
    .where("name", "=", "secret")
    .executeTakeFirstOrThrow();
  // Cookies ignore the port, so two installations on one host need different names.
  const installation = createHash("sha256").update(secret).digest("hex").slice(0, 6);
  return betterAuth<Options>({
    secret,
    baseURL: publicUrl ?? "http://localhost",
    database: { db, type: databaseUrl ? "postgres" : "sqlite", transaction: true },
    user: {
      additionalFields: {
        role: { type: ["instructor", "assistant", "learner"], defaultValue: "learner" },
      },
    },
    emailAndPassword: {
      enabled: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      maxPasswordLength: PASSWORD_LENGTH.max,
    },
    session: { expiresIn: SIGN_IN_DAYS * 24 * 60 * 60, disableSessionRefresh: true },
    advanced: { cookiePrefix: `toolwright-${installation}` },
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    logger: { disabled: true },
    plugins: [anonymous(), vouched],
  });
}
