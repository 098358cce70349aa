import { describe, expect, onTestFinished, test } from "vitest";
import { startLms } from "@/e2e/lms";
import { addAdministrator, removeAdministrator } from "../../accounts/administrators";
import { administrator } from "../../authority";
import { Caller } from "../../api/caller";
import { newInstructor, onEachDatabase, openSchool, PASSWORD, tokenIn } from "../../school.testing";
import { admitsDeployment } from "../deployments";
import { allPlatforms } from "../platforms";
import { overviewFor } from "./overview";
import { respondToRegistration } from "./respond";

const MOODLE = {
  name: "Moodle",
  product: "moodle",
  sites: "https://moodle.example",
  issuer: "https://moodle.example",
  clientId: "abc",
  deploymentIds: "1",
  authorizationUrl: "https://moodle.example/auth",
  tokenUrl: "https://moodle.example/token",
  keySetUrl: "https://moodle.example/certs",
};

async function withAdministrator(kind) {
  const school = await openSchool(kind, { PUBLIC_URL: "https://course.example" });
  const admin = await newInstructor(school.app, "admin@example.edu");
  const adminId = (await admin.visit()).account.id;
  await addAdministrator(school.app.db, adminId);
  const listed = async () =>
    (await overviewFor(await administrator(await admin.visit()))).platforms;
  return { ...school, db: school.app.db, admin, adminId, listed };
}

onEachDatabase((kind) => {
  test("pasted values are tidied, and wrong ones are refused by name", async () => {
    const { admin, listed } = await withAdministrator(kind);
    const register = (more) => admin.call("registerPlatform", { ...MOODLE, ...more });
    await register({
      sites: " moodle.example/my/\r\nhttps://LEARN.example:8443/ ",
      issuer: " https://moodle.example\n",
      clientId: "\u200babc \n",
      deploymentIds: " 1\r\n\r\n2 \n1",
    });
    expect(await listed()).toMatchObject([
      {
        sites: ["https://moodle.example", "https://learn.example:8443"],
        issuer: "https://moodle.example",
        clientId: "abc",
        deploymentIds: ["1", "2"],
        audience: null,
      },
    ]);
    await expect(register()).rejects.toThrow("already registered");
    await expect(register({ tokenUrl: "http://moodle.example" })).rejects.toThrow(
      "access token URL",
    );
    await expect(register({ issuer: "moodle.example" })).rejects.toThrow("The issuer must");
    await expect(register({ clientId: " " })).rejects.toThrow("client ID is missing");
    for (const sites of ["", "*", "https://*.example", "https://a;sandbox"])
      await expect(register({ sites }), sites).rejects.toThrow("The LMS’s address");
  });

  test("a new deployment waits for approval, and only the latest are listed", async () => {
    const { db, admin, listed } = await withAdministrator(kind);
    await admin.call("registerPlatform", MOODLE);
    const [platform] = await allPlatforms(db);
    const deployment = { platformId: platform.id, deploymentId: "2" };
    await expect(admin.call("approveDeployment", deployment)).rejects.toThrow("no longer waiting");
    for (const title of ["Old", "New"])
      expect(await admitsDeployment(db, platform, "2", title)).toBe(false);
    expect((await listed())[0].refused).toMatchObject([{ deploymentId: "2", courseTitle: "New" }]);
    await admin.call("approveDeployment", deployment);
    expect(await admitsDeployment(db, platform, "2")).toBe(true);
    expect(await admitsDeployment(db, platform, "2\0")).toBe(false);

    for (let id = 10; id < 35; id++) await admitsDeployment(db, platform, `${id}`);
    expect((await listed())[0].refused).toHaveLength(20);
    await admin.call("dismissDeployment", { ...deployment, deploymentId: "34" });
    expect((await listed())[0].refused).toHaveLength(19);
    expect(await admitsDeployment(db, platform, "34")).toBe(false);
  });

  test("an LMS with a class keeps its issuer, and removing it leaves the class's work", async () => {
    const { db, admin, listed, classId, instructor, join, students } =
      await withAdministrator(kind);
    await expect(instructor.call("registerPlatform", MOODLE)).rejects.toThrow("administrators");
    await admin.call("registerPlatform", MOODLE);
    const [{ id: platformId }] = await listed();
    const course = { deploymentId: "1", contextId: "1", title: "T", scopes: "[]", linkedAt: 0 };
    await db
      .insertInto("ltiCourse")
      .values({ classId, platformId, ...course })
      .execute();
    await join("Ada");
    await expect(admin.call("rotateCode", { classId })).rejects.toThrow("no such class");

    const edit = (more) => admin.call("editPlatform", { ...MOODLE, platformId, ...more });
    await edit({ name: "Learn", deploymentIds: "1\n7" });
    await expect(edit({ issuer: "https://other.example" })).rejects.toThrow("cannot change");
    expect(await listed()).toMatchObject([
      { name: "Learn", deploymentIds: ["1", "7"], classNames: ["Tools 101"] },
    ]);

    await admin.call("removePlatform", { platformId });
    expect(await listed()).toEqual([]);
    expect(await students()).toMatchObject([{ name: "Ada" }]);
    await expect(edit()).rejects.toThrow("no such LMS");
  });
});

describe("a registration link", () => {
  async function linkFor(mode) {
    const school = await withAdministrator("SQLite");
    const lms = await startLms({ mode });
    onTestFinished(() => lms.stop());
    const { link } = await school.admin.call("invitePlatform", { site: lms.url });
    async function open(query = lms.beginRegistration(), referer = `${lms.url}/`) {
      const request = new Request(`${link}?${new URLSearchParams(query)}`, {
        headers: { referer },
      });
      const response = await respondToRegistration(async () => school.app, tokenIn(link), request);
      return { status: response.status, page: await response.text() };
    }
    return { ...school, lms, link, open };
  }

  test.each([
    ["strict", "other"],
    ["canvas", "canvas"],
    ["moodle", "moodle"],
  ])("registers %s once", async (mode, product) => {
    const { lms, open, listed } = await linkFor(mode);
    const [first, second] = await Promise.all([open(), open()]);
    expect(first.page).toContain("org.imsglobal.lti.close");
    expect(second.status).toBe(404);
    expect(lms.tools).toMatchObject([
      {
        loginUrl: "https://course.example/lti/login",
        keySetUrl: "https://course.example/lti/jwks",
        deepLinkingUrl: "https://course.example/lti/launch?for=picker",
      },
    ]);
    const [{ clientId, deploymentId }] = lms.tools;
    const { issuer, tokenUrl, url } = lms;
    const deploymentIds = mode === "canvas" ? [] : [deploymentId];
    expect(await listed()).toMatchObject([
      { product, issuer, tokenUrl, clientId, deploymentIds, sites: [url], audience: null },
    ]);
  });

  test("takes the deployment that newer Canvas names", async () => {
    const { lms, open, listed } = await linkFor("canvas");
    lms.settings.deploysOnRegistering = true;
    await open();
    expect(await listed()).toMatchObject([{ deploymentIds: [lms.tools[0].deploymentId] }]);
  });

  test("says why it failed, and still works", async () => {
    const { lms, open, listed } = await linkFor("moodle");
    async function expectFailure(opening, cause) {
      const { status, page } = await opening;
      expect(status).toBeGreaterThanOrEqual(400);
      expect(page).toContain(cause);
      expect(page).not.toContain("<script");
    }
    await expectFailure(open({}), "for an LMS to open");
    await expectFailure(open(undefined, "https://other.example/"), "opened from https://other");
    await expectFailure(open({ openid_configuration: "file:///a" }), "not a public HTTPS");
    const used = { ...lms.beginRegistration(), registration_token: "expired" };
    await expectFailure(open(used), "unknown or used");

    const configuration = await (await fetch(used.openid_configuration)).json();
    const changes = [
      [{ issuer: "https://canvas.example" }, "its configuration is not there"],
      [{ issuer: `${lms.url}/openid` }, "its configuration is not there"],
      [{ jwks_uri: undefined }, "jwks_uri is missing"],
    ];
    for (const [change, cause] of changes) {
      const body = JSON.stringify({ ...configuration, ...change });
      lms.failNext("registration", { status: 200, body });
      await expectFailure(open(), cause);
    }
    lms.failNext("registration", { status: 500, body: "Bad <script>" });
    await expectFailure(open(), "Bad &lt;script&gt;");
    expect(await listed()).toEqual([]);
    expect((await open()).status).toBe(200);
  });

  test("makes no account, and ends with a newer link or with its maker's role", async () => {
    const { app, db, admin, adminId, lms, link, open } = await linkFor("moodle");
    const account = { token: tokenIn(link), name: "A", email: "a@example.edu", password: PASSWORD };
    await expect(new Caller(app).call("createAccount", account)).rejects.toThrow("This link has");
    await admin.call("invitePlatform", { site: lms.url });
    expect((await open()).status).toBe(404);
    await removeAdministrator(db, adminId);
    expect(await db.selectFrom("invitation").selectAll().execute()).toEqual([]);
  });
});
