/**
 * Ties a launch to the browser that began it, with nothing stored on the server. Each login has a
 * cookie of its own, named by its `state`. The nonce is that cookie's hash, so a token is of no
 * use without the cookie.
 */
import { crossSiteCookie, forgetLogins, LOGIN_PREFIX, sentCookies } from "../../accounts/cookies";
import { hashOf, newToken } from "../../ids";
import type { Visit } from "../../visit";

export type Login = { state: string; nonce: string; platformId: string; hasCookie: boolean };

/** Time enough to set up a class. */
export const LOGIN_MINUTES = 60;

/** More would make every request's headers too long. */
const MAX_COOKIES = 10;
const NO_COOKIE = "picker-";

export function beginLogin(visit: Visit, platformId: string): Login {
  forgetLogins(visit, MAX_COOKIES - 1);
  const [state, secret] = [newToken(), `${platformId}.${newToken()}`];
  visit.cookies.push(crossSiteCookie(visit, LOGIN_PREFIX + state, secret, LOGIN_MINUTES * 60));
  return { state, nonce: hashOf(secret), platformId, hasCookie: true };
}

/** For the picker, in a frame that keeps no cookie. Such a login never signs anybody in. */
export function beginLoginWithoutCookie(platformId: string): Login {
  const state = `${NO_COOKIE}${platformId}.${newToken()}`;
  return { state, nonce: hashOf(`state ${state}`), platformId, hasCookie: false };
}

/** Those that this browser has begun and still has a cookie for. */
export function loginsOf(visit: Visit): Login[] {
  return [...sentCookies(visit.headers).keys()]
    .filter((name) => name.startsWith(LOGIN_PREFIX))
    .flatMap((name) => loginOf(visit, name.slice(LOGIN_PREFIX.length)) ?? []);
}

export function loginOf({ headers }: Visit, state: string): Login | undefined {
  const platformIn = (text: string): string => text.split(".")[0] ?? "";
  if (state.startsWith(NO_COOKIE)) {
    const platformId = platformIn(state.slice(NO_COOKIE.length));
    return { state, nonce: hashOf(`state ${state}`), platformId, hasCookie: false };
  }
  const secret = sentCookies(headers).get(LOGIN_PREFIX + state) ?? "";
  if (!/^[\w-]+\.\w+$/.test(secret)) return undefined;
  return { state, nonce: hashOf(secret), platformId: platformIn(secret), hasCookie: true };
}
