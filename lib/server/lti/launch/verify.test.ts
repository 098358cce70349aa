import { expect, test } from "vitest";
import { claim } from "@/e2e/lms";
import { Caller } from "../../api/caller";
import { onEachDatabase, setClock } from "../../school.testing";
import { openLmsSchool, register, send } from "../lti.testing";
import { forgetOldLaunches } from "./pending";

const TABLES = ["user", "session", "enrolment", "seat", "ltiLaunch", "throttle"];
const sizesOf = ({ db }) =>
  Promise.all(TABLES.map(async (name) => (await db.selectFrom(name).selectAll().execute()).length));

onEachDatabase((kind) => {
  async function open(options?) {
    const school = await openLmsSchool(kind, options);
    return { ...school, ada: school.lms.addMember(school.course, { name: "Ada Obi" }) };
  }

  test("a launch that is not right says why, signs nobody in and stores nothing", async () => {
    const { app, ada, tool, launch } = await open();
    const now = Math.floor(Date.now() / 1000);
    const withClaim = (name, value) => ({ claims: { [claim(name)]: value } });
    const cases = [
      [{ header: { alg: "none" } }, 401, "unsigned"],
      [{ header: { alg: "HS256" } }, 401, "not RS256"],
      [{ header: { kid: "other" } }, 401, "not in the LMS’s key set"],
      [{ header: { kid: undefined } }, 401, "names no key"],
      [{ wrongKey: true }, 401, "signature is not valid"],
      [{ claims: { exp: now - 120 } }, 401, "expired"],
      [{ claims: { iat: now - 3600 } }, 401, "expired"],
      [{ claims: { iat: now + 600, exp: now + 700 } }, 401, "in the future"],
      [{ claims: { exp: undefined } }, 400, "exp is missing"],
      [{ claims: { iat: undefined } }, 400, "iat is missing"],
      [{ claims: { iss: "https://other.invalid" } }, 401, "another issuer"],
      [{ claims: { aud: "other" } }, 401, "another audience"],
      [{ claims: { aud: [tool.clientId, "other"] } }, 401, "another audience"],
      [{ claims: { azp: "other" } }, 401, "another audience"],
      [{ claims: { nonce: "other" } }, 401, "nonce"],
      [{ claims: { sub: undefined } }, 400, "who you are"],
      [{ claims: { sub: "a\0" } }, 400, "who you are"],
      [withClaim("version", "1.1"), 400, "version"],
      [withClaim("message_type", "LtiSubmissionReviewRequest"), 400, "message type"],
      [withClaim("version", undefined), 400, "version"],
      [withClaim("message_type", undefined), 400, "message type"],
      [withClaim("roles", undefined), 400, "roles"],
      [withClaim("deployment_id", "other"), 403, "deployment other"],
      [withClaim("deployment_id", undefined), 400, "deployment_id"],
      [withClaim("target_link_uri", "https://other.invalid/"), 400, "target_link_uri"],
      [withClaim("resource_link", {}), 400, "resource_link.id"],
      [withClaim("context", undefined), 400, "not from a course"],
    ];
    const before = await sizesOf(app);
    for (const [details, status, cause] of cases) {
      const answer = await launch(ada, details);
      expect(answer, cause).toMatchObject({ status, text: expect.stringContaining(cause) });
      expect((await answer.browser.visit()).account).toBeUndefined();
    }
    expect(await sizesOf(app)).toEqual(before);
  });

  test("allows a list of audiences with azp, a small skew and a new key", async () => {
    const { lms, ada, tool, launch, classId } = await open();
    const iat = Math.floor(Date.now() / 1000) + 30;
    lms.rotateKey({ keepsOld: false });
    const claims = { aud: [tool.clientId, "other"], azp: tool.clientId, iat };
    expect((await launch(ada, { claims })).path).toBe(`/class/${classId}`);
  });

  test("a token works once, across processes, and only in its own browser", async () => {
    const { app, openAnother, ada, signedForm, post } = await open();
    const [browser, other] = [new Caller(app), new Caller(app)];
    const form = await signedForm(browser, ada);
    expect((await post(other, form)).text).toContain("matches no login");
    const { state } = await signedForm(other, ada);
    expect((await post(other, { ...form, state })).text).toContain("nonce");

    const apps = [app, await openAnother()];
    const answers = await Promise.all(apps.map((each) => post(browser, form, each)));
    expect(answers.map(({ status }) => status).sort()).toEqual([303, 401]);
    expect((await post(browser, form)).text).toContain("already been used");
  });

  test("a launch that was left unanswered ends with another person's, but not with their own", async () => {
    const { app, lms, course, ada, join, launch } = await open();
    const browser = await join("Addy");
    const { state } = await launch(ada, { browser });
    const reopen = () => send(app, browser, `/lti/enter/${state}`);
    await launch(ada, { browser });
    expect((await reopen()).path).toBe(`/lti/confirm/${state}`);
    await launch(lms.addMember(course, { name: "Ben Ito" }), { browser });
    expect((await reopen()).status).toBe(401);
  });

  test("a token has expired by the time that its nonce is forgotten", async () => {
    const { app, ada, signedForm, post } = await open();
    const browser = new Caller(app);
    const form = await signedForm(browser, ada, { claims: { exp: 9e9 } });
    await post(browser, form);
    setClock(Date.now() + 61 * 60_000);
    await forgetOldLaunches(app.db);
    expect(await app.db.selectFrom("ltiLaunch").selectAll().execute()).toEqual([]);
    expect((await post(browser, form)).text).toContain("expired");
  });

  test("shows an LMS's error as text, and refuses what is no launch", async () => {
    const { app, post } = await open();
    const browser = new Caller(app);
    const refused = await post(browser, { error: "login_required", error_description: "<b>No" });
    expect(refused.status).toBe(401);
    expect(refused.text).toContain("login_required: &lt;b&gt;No");
    expect((await post(browser, { state: "a" })).status).toBe(400);
    expect((await post(browser, { id_token: "a".repeat(300_000) })).status).toBe(413);
    expect((await send(app, browser, "/lti/launch")).status).toBe(400);
    expect((await send(app, browser, "/lti/enter/unknown")).status).toBe(401);
  });

  test("a login needs no client id unless it is ambiguous, and stores nothing", async () => {
    const { app, lms, ada, tool } = await open();
    const { fields } = lms.beginLaunch({ member: ada });
    const { iss, login_hint, target_link_uri, lti_deployment_id } = fields;
    const browser = new Caller(app);
    const login = (more) =>
      send(
        app,
        browser,
        `/lti/login?${new URLSearchParams({ iss, login_hint, target_link_uri, ...more })}`,
      );
    const clientOf = ({ path }) => new URL(path).searchParams.get("client_id");
    const before = await sizesOf(app);
    for (let times = 0; times < 30; times++) expect(clientOf(await login({}))).toBe(tool.clientId);
    expect(await sizesOf(app)).toEqual(before);
    expect(browser.cookies.size).toBe(10);

    await register(app, lms);
    expect((await login({})).text).toContain("several registrations");
    expect(clientOf(await login({ lti_deployment_id }))).toBe(tool.clientId);
    expect((await login({ iss: "\0" })).status).toBe(400);
    const elsewhere = { lti_deployment_id, target_link_uri: "https://other.invalid/" };
    expect((await login(elsewhere)).status).toBe(400);
  });

  test("a frame is probed first, and only a marked one gets partitioned cookies", async () => {
    const { app, lms, ada, signedForm, post } = await open();
    const { url, fields } = lms.beginLaunch({ member: ada });
    const probe = await send(app, new Caller(app), url, fields, { "sec-fetch-dest": "iframe" });
    expect(probe).toMatchObject({ status: 200, setCookies: [] });

    const [framed, ordinary] = [new Caller(app), new Caller(app)];
    framed.keep("toolwright-framed=1");
    for (const [browser, attributes] of [
      [framed, /^(?!.*Lax).*; SameSite=None; Secure; Partitioned$/],
      [ordinary, /^(?!.*Partitioned).*SameSite=Lax/],
    ]) {
      const { setCookies } = await post(browser, await signedForm(browser, ada));
      expect(setCookies).toEqual(Array(3).fill(expect.stringMatching(attributes)));
    }
  });

  test("with no cookie, a launch opens the picker and nothing else", async () => {
    const { app, lms, ada, teacher, post } = await open();
    async function withoutCookies(details) {
      const browser = new Caller(app);
      const { url, fields } = lms.beginLaunch(details);
      const { path } = await send(app, browser, url, { ...fields, cookies: "no" });
      const answer = await post(browser, lms.authorize(path).fields);
      expect(browser.cookies.size).toBe(0);
      return answer;
    }
    const picker = await withoutCookies({ member: teacher, deepLinking: true });
    expect(picker.path).toMatch(/^\/lti\/pick\//);
    expect((await withoutCookies({ member: teacher })).status).toBe(401);
    expect((await withoutCookies({ member: ada, deepLinking: true })).status).toBe(403);
  });
});
