/** The page that the LMS shows in a frame while it registers. No cookie arrives there. */
import { escape } from "es-toolkit";
import type { App } from "../../app";
import { Refusal } from "../../refusal";
import { visitFrom } from "../../visit";
import { framedBy } from "../framing";
import { plainPage, pageResponse } from "../plain-page";
import { sitesOf } from "../platforms";
import { registerByLink } from "./dynamic";

const REGISTERED = plainPage(
  "Registered",
  `<h1>Toolwright is registered</h1>
<p>You can close this, and turn the tool on in the LMS.</p>
<script>(opener ?? parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");</script>`,
);

/** The LMS is not registered yet, so any site may frame this. It has only text. */
function failure({ message, status }: Refusal): Response {
  const advice =
    status === 404
      ? "An administrator of Toolwright makes these links on its Administration page."
      : "The link has not been used up. When the cause is fixed, give it to the LMS again.";
  const page = plainPage(
    "Not registered",
    `<h1>Toolwright was not registered</h1>
<p class="cause">${escape(message)}</p>
<p>${advice}</p>`,
  );
  return pageResponse(page, status, framedBy(["*"]));
}

export async function respondToRegistration(
  openApp: () => Promise<App>,
  token: string,
  request: Request,
): Promise<Response> {
  try {
    const visit = await visitFrom(await openApp(), request.headers);
    const initiation = Object.fromEntries(new URL(request.url).searchParams);
    const platform = await registerByLink(visit, token, initiation);
    return pageResponse(REGISTERED, 200, framedBy(sitesOf(platform)));
  } catch (error) {
    if (error instanceof Refusal) return failure(error);
    console.error(error);
    return failure(new Refusal("The server could not do this just now.", 503));
  }
}
