import { launchOptions } from "../../scripts/find-browser";
import { startLms } from "../lms";
import {
  button,
  call,
  firstLinkOf,
  lastPartOf,
  link,
  PASSWORD,
  submit,
  test as base,
} from "./classes";
import { expect } from "./test";

async function blockThirdPartyCookies(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.setCookieControls", {
    enableThirdPartyCookieRestriction: true,
    disableThirdPartyCookieMetadata: true,
    disableThirdPartyCookieHeuristics: true,
  });
}

/** The LMS is at localhost and the tool at 127.0.0.1, which a browser takes for two sites. */
export const test = base.extend({
  // This replaces Playwright's list, which turns off the partitioned storage that real frames have.
  launchOptions: [launchOptions(["--disable-features="]), { scope: "worker" }],
  mode: ["strict", { option: true }],
  anotherLms: async ({ otherOrigins }, provide) => {
    const started = [];
    await provide(async (options = {}) => {
      const lms = await startLms({ hostname: "localhost", ...options });
      started.push(lms);
      otherOrigins.push(lms.url, lms.issuer);
      return lms;
    });
    for (const lms of started) await lms.stop();
  },

  person: async ({ person }, provide) =>
    provide(async (options) => {
      const page = await person(options);
      await blockThirdPartyCookies(page);
      return page;
    }),
  /** The server's first account. */
  administrator: async ({ person, server }, provide) => {
    const page = await person();
    await call(page, "createAccount", {
      token: lastPartOf(firstLinkOf(server)),
      name: "Administrator",
      email: "administrator@example.edu",
      password: PASSWORD,
    });
    await provide(page);
  },
  /** Already registered. */
  lms: async ({ administrator, anotherLms, mode, server }, provide) => {
    const lms = await anotherLms({ mode });
    const { clientId, deploymentId } = lms.registerTool({
      url: server.url,
      deepLinkingUrl: `${server.url}/lti/launch?for=picker`,
    });
    const { issuer, authorizationUrl, tokenUrl, keySetUrl } = lms;
    await call(administrator, "registerPlatform", {
      name: "School",
      product: lms.mode === "strict" ? "other" : lms.mode,
      sites: lms.url,
      deploymentIds: deploymentId,
      ...{ clientId, issuer, authorizationUrl, tokenUrl, keySetUrl },
    });
    await provide(lms);
  },
  course: async ({ lms }, provide) => provide(lms.addCourse()),
});

export const heading = (scope, name) => scope.getByRole("heading", { name, exact: true });

/** The LMS's frame, whatever it has in it by now. */
export async function frameOf(page) {
  return (await page.getByTitle("Tool", { exact: true }).elementHandle()).contentFrame();
}

export async function launch(page, lms, what) {
  await page.goto(lms.pageOf(what));
  return frameOf(page);
}

export const openCourse = (page, lms, member) =>
  page.goto(`${lms.url}/courses/${member.course.id}?as=${member.id}`);

/** Presses a link on the course's page. */
export async function follow(page, lms, member, name) {
  await openCourse(page, lms, member);
  await link(page, name).click();
  return frameOf(page);
}

/** Calls an operation from inside a frame, whose cookies only the browser can send. */
export async function callIn(frame, name, data) {
  const { status, text } = await frame.evaluate(
    async ([path, body]) => {
      const headers = { "content-type": "application/json" };
      const response = await fetch(path, { method: "POST", headers, body });
      return { status: response.status, text: await response.text() };
    },
    [`/api/${name}`, JSON.stringify(data)],
  );
  expect(status, text).toBe(200);
}

/** An instructor gives the course a class with one assignment. */
export async function setUpClass(page, lms, course, exercise, terms = {}) {
  const member = lms.addMember(course, { name: "Ines Costa", role: "instructor" });
  const frame = await launch(page, lms, { member });
  await submit(frame, "Create the class");
  await expect(link(frame, "New assignment")).toBeVisible();
  const classId = lastPartOf(frame.url());
  const items = [{ exercise, points: 12 }];
  await callIn(frame, "saveAssignment", {
    classId,
    title: "Homework",
    items,
    lateRule: "refuse",
    ...terms,
  });
  return { member, frame, classId };
}

/** Picks an assignment in the frame of "Add content". */
export async function pick(frame, title) {
  await frame.getByRole("checkbox", { name: title }).check();
  await button(frame, "Add the link").click();
  await expect(heading(frame, "Content added")).toBeVisible();
}

export const keepsCookie = (frame, attributes) =>
  frame.evaluate((attributes) => {
    document.cookie = `trial=1; SameSite=None; Secure; ${attributes}`;
    const isKept = document.cookie.includes("trial=1");
    document.cookie = `trial=; Max-Age=0; SameSite=None; Secure; ${attributes}`;
    return isKept;
  }, attributes);

/** As a browser that does not know the attribute. Its frames are then left with no cookie at all. */
export const ignorePartitioned = (page) =>
  page.context().addInitScript(() => {
    const { get, set } = Object.getOwnPropertyDescriptor(Document.prototype, "cookie");
    Object.defineProperty(Document.prototype, "cookie", {
      get,
      set(text) {
        set.call(this, text.replace(/;\s*Partitioned/i, ""));
      },
    });
  });
