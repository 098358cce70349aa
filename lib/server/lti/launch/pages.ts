/** The two pages that can answer an LMS's POST. They have to work in a frame that keeps no cookie. */
import { escape } from "es-toolkit";
import { FRAMED_COOKIE, PARTITIONED, PROBE_COOKIE } from "../../../browser/cookie-names";
import { plainPage } from "../plain-page";

export function failurePage(cause: string, advice: string): string {
  return plainPage(
    "Could not open",
    `<h1>Toolwright could not open</h1>
<p class="cause">${escape(cause)}</p>
<h2>What to do</h2>
<p>${escape(advice)}</p>
<p>If you were already signed in here, you can <a href="/class">go to your classes</a>.</p>`,
  );
}

/** A frame on the LMS's own site keeps ordinary cookies. Any other is marked as needing partitioned ones. */
const PROBE = `
const { withCookies, withoutCookies } = document.currentScript.dataset;
function offerWindow() {
  document.getElementById("opening").hidden = true;
  document.getElementById("offer").hidden = false;
}
function keeps(name, attributes) {
  document.cookie = name + "=1; Path=/; " + attributes;
  return document.cookie.split("; ").includes(name + "=1");
}
const giveUp = () => (withoutCookies ? location.replace(withoutCookies) : offerWindow());
try {
  const isOrdinary = keeps("${PROBE_COOKIE}", "Max-Age=60; SameSite=Lax");
  const isMarked = keeps("${FRAMED_COOKIE}", "${PARTITIONED}; Max-Age=" + (isOrdinary ? 0 : 3e7));
  if (!withCookies || (!isOrdinary && !isMarked)) throw new Error("No cookies");
  const opening = indexedDB.open("toolwright-probe");
  opening.onerror = giveUp;
  opening.onsuccess = () => {
    opening.result.close();
    location.replace(withCookies);
  };
  setTimeout(() => opening.readyState === "pending" && giveUp(), 5000);
} catch {
  giveUp();
}`;

/** With no `withCookies`, it is already known that the frame sends none. */
type Ways = { withCookies?: string; inWindow: string; withoutCookies?: string };

/** Finds out whether the frame keeps cookies and storage, before the LMS's hint is used up. */
export function probePage({ withCookies = "", inWindow, withoutCookies = "" }: Ways): string {
  return plainPage(
    "Opening",
    `<div role="status">
<h1 id="opening">Opening Toolwright…</h1>
<div id="offer" hidden>
<h1>Toolwright needs its own window</h1>
<p>This browser does not let Toolwright keep your sign-in or your work inside this page.</p>
<p><a class="button" href="${escape(inWindow)}" target="_blank">Open in a new window</a></p>
<p>The button may work only once. To use it again, first reload your course’s page.</p>
</div>
</div>
<noscript><p>Toolwright needs JavaScript.</p></noscript>
<script data-with-cookies="${escape(withCookies)}" data-without-cookies="${escape(withoutCookies)}">${PROBE}</script>`,
  );
}
