/** A launch over HTTP. Each step ends in a redirect or in a page that says why not. */
import { FRAMED_COOKIE, PROBE_COOKIE } from "../../../browser/cookie-names";
import { cookiesToSet, sentCookies } from "../../accounts/cookies";
import { textOf } from "../../api/body";
import type { App } from "../../app";
import { Refusal } from "../../refusal";
import { visitFrom, type Visit } from "../../visit";
import { framedBy } from "../framing";
import { PICKER_TARGET } from "../names";
import { pageResponse } from "../plain-page";
import { enter } from "./enter";
import { LaunchFailure, NotRegistered, TRY_AGAIN } from "./failure";
import { authorizationUrl, readLogin } from "./login";
import { failurePage, probePage } from "./pages";
import { receiveLaunch } from "./receive";

type Handler = (openApp: () => Promise<App>, request: Request) => Promise<Response>;

const MAX_FORM_BYTES = 256 * 1024;
const PRIVATE = { "Cache-Control": "no-store" };

const redirect = (location: string, status = 303): Response =>
  new Response(null, { status, headers: { ...PRIVATE, Location: location } });

const isFramed = ({ headers }: Request): boolean =>
  ["iframe", "frame"].includes(headers.get("sec-fetch-dest") ?? "");

async function fieldsOf(request: Request): Promise<Record<string, string>> {
  const form = request.method === "POST" ? await textOf(request, MAX_FORM_BYTES) : "";
  return Object.fromEntries([...new URL(request.url).searchParams, ...new URLSearchParams(form)]);
}

function failureOf(error: unknown, request: Request): Response {
  if (error instanceof LaunchFailure) {
    const headers = error instanceof NotRegistered && isFramed(request) ? framedBy(["*"]) : {};
    return pageResponse(failurePage(error.message, error.advice), error.status, headers);
  }
  if (error instanceof Refusal)
    return pageResponse(failurePage(error.message, TRY_AGAIN), error.status);
  console.error(error);
  return pageResponse(failurePage("The server could not do this just now.", TRY_AGAIN), 503);
}

function handler(step: (visit: Visit, request: Request) => Promise<Response>): Handler {
  return async (openApp, request) => {
    try {
      const visit = await visitFrom(await openApp(), request.headers);
      const response = await step(visit, request);
      for (const cookie of cookiesToSet(visit)) response.headers.append("Set-Cookie", cookie);
      return response;
    } catch (error) {
      return failureOf(error, request);
    }
  };
}

export const respondToLogin = handler(async (visit, request) => {
  // The probe adds `cookies`, to say what it has found.
  const { cookies, ...sent } = await fieldsOf(request);
  const login = await readLogin(visit, sent);
  // A browser may let a frame read a cookie that it does not send.
  const isProved = [FRAMED_COOKIE, PROBE_COOKIE].some((name) =>
    sentCookies(visit.headers).has(name),
  );
  if (!isFramed(request) || cookies === "no" || (cookies === "yes" && isProved))
    return redirect(authorizationUrl(visit, login, { keepsCookies: cookies !== "no" }), 302);

  const again = `/lti/login?${new URLSearchParams(login.fields)}`;
  const isForPicker = login.fields.target_link_uri === visit.base + PICKER_TARGET;
  return pageResponse(
    probePage({
      inWindow: again,
      withCookies: cookies ? undefined : `${again}&cookies=yes`,
      withoutCookies: isForPicker ? `${again}&cookies=no` : undefined,
    }),
  );
});

export const respondToLaunch = handler(async (visit, request) =>
  // A token in an address would stay in logs and in the history.
  redirect(await receiveLaunch(visit, request.method === "POST" ? await fieldsOf(request) : {})),
);

export const respondToEntry = handler(async (visit, request) => {
  const state = new URL(request.url).pathname.split("/").at(-1) ?? "";
  return redirect(await enter(visit, state));
});
