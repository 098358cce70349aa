/** One browser is one person at a time, so a launch ends the sign-in of anybody else. */
import { accountIdFor, withCookies } from "../../accounts/sessions";
import { MAX_SIGN_INS } from "../../review/circles/sign-ins";
import { endSession, type Visit } from "../../visit";

async function endOldestSessions({ auth }: Visit, userId: string): Promise<void> {
  const { internalAdapter } = await auth.$context;
  const sessions = await internalAdapter.listSessions(userId);
  const newestFirst = sessions.toSorted((a, b) => Number(b.createdAt) - Number(a.createdAt));
  for (const { token } of newestFirst.slice(MAX_SIGN_INS - 1))
    await internalAdapter.deleteSession(token);
}

/** With no `userId` it makes a student's account, and gives its id. */
export async function signInAs(visit: Visit, userId: string | undefined): Promise<string> {
  if (userId && visit.account?.id === userId) return userId;
  if (visit.account) await endSession(visit, visit.account);
  if (!userId) return accountIdFor({ ...visit, account: undefined });
  await endOldestSessions(visit, userId);
  withCookies(visit, await visit.auth.api.beginSession({ body: { userId }, returnHeaders: true }));
  return userId;
}
