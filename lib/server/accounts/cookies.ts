/**
 * A page cannot remove the session's cookie, which is HttpOnly. So each sign-in also has a pair of
 * cookies, of which the page can remove one. A browser that sends only the other has signed out.
 */
import { parseCookies } from "better-auth/cookies";
import { dropRight } from "es-toolkit";
import {
  FRAMED_COOKIE,
  PARTITIONED,
  SIGNED_OUT_COOKIE,
  OPENED_LINK_COOKIE,
  PRESENT_COOKIE_SUFFIX,
} from "../../browser/cookie-names";
import type { Visit } from "../visit";
import { SIGN_IN_DAYS } from "./auth";

export const LOGIN_PREFIX = "toolwright-login-";

const PAIRED = ".paired";

/** Time enough for the last person to sign out first. */
const OPENED_LINK_SECONDS = 600;

function cookie(name: string, value: string, seconds: number): string {
  return `${name}=${value}; Max-Age=${seconds}; Path=/; SameSite=Lax`;
}

export const sentCookies = (headers: Headers): Map<string, string> =>
  parseCookies(headers.get("cookie") ?? "");

/** For the LMS's POST, which is from another site. Over plain HTTP only the default allows that. */
export function crossSiteCookie(
  visit: Visit,
  name: string,
  value: string,
  seconds: number,
): string {
  const attributes = visit.base.startsWith("https:") ? "; SameSite=None; Secure" : "";
  return `${name}=${value}; Max-Age=${seconds}; Path=/; HttpOnly${attributes}`;
}

/**
 * In a marked frame every cookie is partitioned. A frame is marked only if it gets no ordinary
 * cookies, so the two kinds never arrive together under one name.
 */
export function cookiesToSet({ cookies, headers }: Visit): string[] {
  if (!sentCookies(headers).has(FRAMED_COOKIE)) return cookies;
  return cookies.map((each) => `${each.replace(/; (?:SameSite=\w+|Secure)/g, "")}; ${PARTITIONED}`);
}

const prefixOf = ({ auth }: Visit): string => auth.options.advanced?.cookiePrefix ?? "";

export function pairingOf(visit: Visit): "unpaired" | "present" | "left" {
  const sent = sentCookies(visit.headers);
  if (!sent.get(prefixOf(visit) + PAIRED)) return sent.get(SIGNED_OUT_COOKIE) ? "left" : "unpaired";
  return sent.get(prefixOf(visit) + PRESENT_COOKIE_SUFFIX) ? "present" : "left";
}

/** The pair outlasts the session by a day. */
export function pair(visit: Visit, seconds = (SIGN_IN_DAYS + 1) * 24 * 60 * 60): void {
  visit.cookies.push(
    `${cookie(prefixOf(visit) + PAIRED, "1", seconds)}; HttpOnly`,
    cookie(prefixOf(visit) + PRESENT_COOKIE_SUFFIX, "1", seconds),
  );
}

export const unpair = (visit: Visit): void => pair(visit, 0);

export const openedLinkCookie = (token: string): string =>
  cookie(OPENED_LINK_COOKIE, token, OPENED_LINK_SECONDS);

export const openedLinkOf = ({ headers }: Visit): string | undefined =>
  sentCookies(headers).get(OPENED_LINK_COOKIE);

export function forgetOpenedLink(visit: Visit): void {
  if (openedLinkOf(visit)) visit.cookies.push(cookie(OPENED_LINK_COOKIE, "", 0));
}

/** Forgets the logins that an LMS began in this browser, but for the `kept` newest. */
export function forgetLogins({ headers, cookies }: Visit, kept = 0): void {
  const names = [...sentCookies(headers).keys()].filter((name) => name.startsWith(LOGIN_PREFIX));
  // Browsers send the oldest first.
  for (const name of dropRight(names, kept)) cookies.push(cookie(name, "", 0));
}
