/**
 * The two pages that can answer an LMS's POST. They are plain HTML, since a page of Next cannot
 * choose its status, and they have to work in a frame that keeps no cookie.
 */
import { escape } from "es-toolkit";
import { FRAMED_COOKIE, PARTITIONED } from "../../../browser/cookie-names";

const STYLE = `
:root { color-scheme: light dark; }
body {
  margin: 0;
  background: light-dark(#fcfbf8, #17181b);
  color: light-dark(#211f1b, #e7e5df);
  font: 1.0625rem/1.5 system-ui, sans-serif;
  overflow-wrap: anywhere;
}
main { max-width: 39rem; margin: auto; padding: clamp(1.5rem, 8vh, 4rem) 1rem; }
h1, h2 { font-family: Georgia, serif; font-weight: 600; line-height: 1.2; }
h1 { margin-top: 0; font-size: clamp(1.6rem, 6vw, 2.25rem); }
h2 { margin: 2rem 0 0; font-size: 1.25rem; }
a { color: light-dark(#2a4bb3, #a3b8ff); }
.cause {
  padding: 0.75rem 1rem;
  border-left: 3px solid light-dark(#ab2a20, #ff9e92);
  background: light-dark(#fcefec, #33201e);
}
.button {
  display: inline-block;
  padding: 0.6rem 1.4rem;
  border-radius: 6px;
  background: light-dark(#2a4bb3, #a3b8ff);
  color: light-dark(#ffffff, #12172b);
  font-weight: 600;
  text-decoration: none;
}
:focus-visible { outline: 2px solid light-dark(#2a4bb3, #a3b8ff); outline-offset: 2px; }`;

const page = (title: string, body: string): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<link rel="icon" href="/icon.svg">
<title>${title} · Toolwright</title>
<style>${STYLE}</style>
</head>
<body><main>${body}</main></body>
</html>`;

export function failurePage(cause: string, advice: string): string {
  return page(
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
  const isOrdinary = keeps("toolwright-probe", "Max-Age=10; SameSite=Lax");
  const isMarked = keeps("${FRAMED_COOKIE}", "${PARTITIONED}; Max-Age=" + (isOrdinary ? 0 : 3e7));
  if (!isOrdinary && !isMarked) throw new Error("No cookies");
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

type Ways = { withCookies: string; inWindow: string; withoutCookies?: string };

/** Finds out whether the frame keeps cookies and storage, before the LMS's hint is used up. */
export function probePage({ withCookies, inWindow, withoutCookies = "" }: Ways): string {
  return page(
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
