import type { App } from "./app";

export type Account = { id: string; name: string; email: string; isInstructor: boolean };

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

export async function visitFrom(app: App, headers: Headers): Promise<Visit> {
  const user = (await app.auth.api.getSession({ headers }))?.user;
  const protocol = lastOf(headers.get("x-forwarded-proto")) === "https" ? "https" : "http";
  return {
    ...app,
    account: user && {
      id: user.id,
      name: user.name,
      email: user.email,
      isInstructor: !user.isAnonymous,
    },
    headers,
    address: lastOf(headers.get("x-forwarded-for")) ?? "",
    base: app.settings.publicUrl ?? `${protocol}://${hostOf(headers)}`,
    cookies: [],
  };
}
