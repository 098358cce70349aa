import { pair, pairingOf } from "./accounts/cookies";
import { accountOf, type Account } from "./accounts/signed-in";
import type { App } from "./app";

export type { Account };

/** One request, and who made it. */
export type Visit = App & {
  account: Account | undefined;
  headers: Headers;
  address: string;
  /** Where links that are handed to people begin. */
  base: string;
  /** Cookies to send with the answer. */
  cookies: string[];
};

const lastOf = (list: string | null): string | undefined => list?.split(",").at(-1)?.trim();

/** `serve` removes forwarding headers that it does not trust, and Next then fills them in. */
export const hostOf = (headers: Headers): string =>
  lastOf(headers.get("x-forwarded-host")) ?? headers.get("host") ?? "localhost";

/** An anonymous account is no more than this one sign-in, and goes with it. */
export async function endSession({ db }: App, account: Account): Promise<void> {
  if (account.isAnonymous) await db.deleteFrom("user").where("id", "=", account.id).execute();
  else await db.deleteFrom("session").where("id", "=", account.sessionId).execute();
}

export async function visitFrom(app: App, headers: Headers): Promise<Visit> {
  const protocol = lastOf(headers.get("x-forwarded-proto")) === "https" ? "https" : "http";
  const visit: Visit = {
    ...app,
    account: await accountOf(app, headers),
    headers,
    address: lastOf(headers.get("x-forwarded-for")) ?? "",
    base: app.settings.publicUrl ?? `${protocol}://${hostOf(headers)}`,
    cookies: [],
  };
  if (!visit.account) return visit;
  const pairing = pairingOf(visit);
  if (pairing === "unpaired") pair(visit);
  if (pairing !== "left") return visit;
  await endSession(app, visit.account);
  return { ...visit, account: undefined };
}
