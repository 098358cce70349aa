import { onTestFinished } from "vitest";
import { startLms } from "@/e2e/lms";
import { Caller } from "../api/caller";
import { openSchool, PASSWORD, seated } from "../school.testing";
import { courseOf } from "./courses";
import { publicKeySet } from "./keys";
import { respondToEntry, respondToLaunch, respondToLogin } from "./launch/respond";
import { addPlatform } from "./platforms";

/** Nothing listens here. Requests go straight to the functions that answer them. */
export const TOOL_URL = "http://localhost";

const HANDLERS = { login: respondToLogin, launch: respondToLaunch, enter: respondToEntry };

/** One request to /lti/…, with the browser's cookies. `form` makes it a POST. */
export async function send(app, browser, address, form?, headers = {}) {
  const url = new URL(address, TOOL_URL);
  // An LMS's POST is from another site, so the cookies of a sign-in do not come with it.
  const cookies = [...browser.cookies.values()].filter(
    (each) => !form || /^toolwright-(?:login-|framed)/.test(each),
  );
  const request = new Request(url, {
    ...(form && { method: "POST", body: new URLSearchParams(form) }),
    headers: { cookie: cookies.join("; "), ...headers },
  });
  const response = await HANDLERS[url.pathname.split("/")[2]](async () => app, request);
  const setCookies = response.headers.getSetCookie();
  for (const header of setCookies) browser.keep(header);
  const path = response.headers.get("location") ?? undefined;
  return { status: response.status, path, text: await response.text(), setCookies };
}

/** Registers the stand-in LMS in the app, and the app in it. */
export async function register(app, lms) {
  const tool = lms.registerTool({ url: TOOL_URL, keySet: () => publicKeySet(app.db) });
  const platform = await addPlatform(app.db, {
    name: "Our LMS",
    product: lms.mode === "strict" ? "other" : lms.mode,
    issuer: lms.issuer,
    clientId: tool.clientId,
    authorizationUrl: lms.authorizationUrl,
    tokenUrl: lms.tokenUrl,
    keySetUrl: lms.keySetUrl,
    deploymentIds: [tool.deploymentId],
    sites: [lms.url],
  });
  return { tool, platform };
}

/** The steps of a launch from this LMS into this app. */
export function launcher(app, lms) {
  /** The form that the LMS would post to /lti/launch. `details` are those of `lms.beginLaunch`. */
  async function signedForm(browser, member, details = {}) {
    const { url, fields } = lms.beginLaunch({ member, ...details });
    return lms.authorize((await send(app, browser, url, fields)).path).fields;
  }

  /** Gives the last answer: `status`, and the `path` that it leads to or the `text` of its page. */
  async function post(browser, form, through = app) {
    const answer = await send(through, browser, "/lti/launch", form);
    return answer.path?.startsWith("/lti/enter/") ? send(through, browser, answer.path) : answer;
  }

  /** A whole launch, in a new browser unless one is given. */
  async function launch(member, { browser = new Caller(app), ...details } = {}) {
    const form = await signedForm(browser, member, details);
    return { ...(await post(browser, form)), browser, state: form.state };
  }

  return { signedForm, post, launch };
}

/**
 * `openSchool`, with a registered stand-in LMS. Its `course` is linked to the class, by the launch
 * of the instructor (`teacher` in the LMS), unless `isLinked` is false.
 */
export async function openLmsSchool(kind, { env = {}, isLinked = true, ...options } = {}) {
  const school = await openSchool(kind, env);
  const { app, classId } = school;
  const lms = await startLms(options);
  onTestFinished(() => lms.stop());
  const { tool, platform } = await register(app, lms);
  const course = lms.addCourse();
  const teacher = lms.addMember(course, { name: "Instructor", role: "instructor" });
  const { signedForm, post, launch } = launcher(app, lms);

  /**
   * Gives the signed-in browser of a member, or of a new one with these values. A student's has
   * `id`, `sync` and `submit`, as from `join`.
   */
  async function launchAs(person, details = {}) {
    const member = person.course ? person : lms.addMember(course, person);
    const { browser, path, text } = await launch(member, details);
    if (!path) throw new Error(/class="cause">(.*?)</.exec(text)?.[1]);
    const landed = Object.assign(browser, { member, path });
    return path.startsWith("/class/") ? seated(app, path.split(/[/?]/)[2], landed) : landed;
  }

  if (isLinked) {
    const { browser, state } = await launch(teacher);
    await browser.call("linkAccount", { email: "owner@example.edu", password: PASSWORD });
    await browser.call("linkClass", { classId, state });
  }
  const linkedCourse = () => courseOf(app.db, classId);
  return {
    ...school,
    ...{ lms, tool, platform, course, teacher, linkedCourse },
    ...{ signedForm, post, launch, launchAs },
  };
}
