import { claim } from "./lms";
import {
  button,
  expectInTime,
  expectSaved,
  field,
  join,
  link,
  rowOf,
  submit,
} from "./support/classes";
import { downloadedBy } from "./support/downloads";
import { cardOf, check, enter } from "./support/exercise";
import {
  follow,
  frameOf,
  heading,
  ignorePartitioned,
  keepsCookie,
  launch,
  openCourse,
  pick,
  setUpClass,
  test,
} from "./support/lms";
import { exerciseWithId, expect, expectAccessible, lessons, PHONE } from "./support/test";

const QUIZ = exerciseWithId("name-mismatch");
const CODE = exerciseWithId("calendar-event");

/** From the class's page, in a frame or a window. */
async function answer(scope, exercise) {
  await link(scope, exercise.title).click();
  const card = cardOf(scope, exercise.id);
  await expect(button(card, "Check")).toBeEnabled();
  await enter(card, exercise, exercise.solution);
  await check(card);
  await expectSaved(scope);
}

async function openLmsTab(page, lms, member) {
  const frame = await follow(page, lms, member, "Toolwright");
  await link(frame, "LMS").click();
  await expect(heading(frame, "Gradebook columns")).toBeVisible();
  return frame;
}

const expectInFrame = (frame, locator, text) =>
  expectInTime({ reload: () => frame.goto(frame.url()) }, locator, text);

async function expectInGradebook(page, lms, course, name, points) {
  await page.goto(`${lms.url}/courses/${course.id}/gradebook`);
  await expectInTime(page, rowOf(page, name).getByRole("cell"), new RegExp(`^${points}$`));
}

/** Gives the class's link. */
async function openJoining(frame) {
  await frame.getByText("For students who are not in the LMS").click();
  await frame.getByRole("button", { name: "Open joining" }).click();
  return field(frame, "Post this link").inputValue();
}

for (const mode of ["canvas", "moodle"]) {
  test.describe(mode, () => {
    test.use({ mode });

    test("with third-party cookies blocked, a mark goes from the frame to the gradebook", async ({
      lms,
      course,
      person,
    }) => {
      const instructor = await person();
      const { member, frame } = await setUpClass(instructor, lms, course, CODE.id);
      expect(await keepsCookie(frame, "")).toBe(false);
      expect(await keepsCookie(frame, "Partitioned")).toBe(true);

      await pick(await follow(instructor, lms, member, "Add content"), "Homework");
      expect(course.lineItems).toMatchObject([{ label: "Homework", scoreMaximum: 12 }]);
      if (mode === "canvas") {
        await openCourse(instructor, lms, member);
        await button(instructor, "Publish the assignments").click();
      }

      const ada = lms.addMember(course, { name: "Ada Obi", email: "ada@example.edu" });
      const student = await person();
      const work = await follow(student, lms, ada, "Homework");
      await expect(work.getByText("You are here as Ada Obi.")).toBeVisible();
      expect(await keepsCookie(work, "")).toBe(false);
      await answer(work, CODE);
      await expectInGradebook(instructor, lms, course, "Ada Obi", 12);

      const teaching = await openLmsTab(instructor, lms, member);
      await expectInFrame(teaching, rowOf(teaching, "Homework").getByRole("cell").first(), "1");

      const phone = await follow(await person(PHONE), lms, ada, "Homework");
      await expect(phone.getByText("Every exercise is passed")).toBeVisible();
      expect(lms.requests.filter(({ status }) => status >= 400)).toEqual([]);
    });
  });
}

test.describe("the administrator", () => {
  test.use({ expectedErrors: /status of 403/ });

  async function expectSetUpPage(page, lms) {
    const member = lms.addMember(lms.addCourse(), { name: "Ines Costa", role: "instructor" });
    const frame = await launch(page, lms, { member });
    await expect(heading(frame, "Set up a class")).toBeVisible();
    return frame;
  }

  async function registerByLink(administrator, lms) {
    await administrator.goto("/admin");
    await submit(administrator, "Make a registration link", { "The LMS’s address": lms.url });
    const address = await administrator
      .locator(".copy-link input[value*='/lti/register/']")
      .inputValue();
    await administrator.goto(lms.url);
    await submit(administrator, "Register", { "Registration address": address });
    await expect(administrator.getByRole("status")).toHaveText("The tool has finished.");
  }

  test("registers an LMS by hand, with the values that the page shows", async ({
    administrator,
    anotherLms,
    person,
  }) => {
    const lms = await anotherLms({ mode: "moodle" });
    await administrator.goto("/admin");
    await expect(button(administrator, "Register the LMS")).toBeEnabled();
    await button(administrator, "Moodle").click();
    const shown = (label) => field(administrator, label).inputValue();
    const tool = lms.registerTool({
      launchUrl: await shown("Tool URL"),
      loginUrl: await shown("Initiate login URL"),
      redirectUris: [await shown("Redirection URI(s)")],
      keySetUrl: await shown("Public keyset"),
    });
    await submit(administrator, "Register the LMS", {
      "Addresses where people open it": lms.url,
      "Client ID": tool.clientId,
      "Deployment IDs": tool.deploymentId,
      "Public keyset URL": lms.keySetUrl,
      "Access token URL": lms.tokenUrl,
      "Authentication request URL": lms.authorizationUrl,
    });
    await expect(heading(administrator.getByRole("article"), "Moodle")).toBeVisible();
    await expectAccessible(administrator);

    await expectAccessible(await expectSetUpPage(await person(), lms));
  });

  test("registers Moodle by link", async ({ administrator, anotherLms, person }) => {
    const lms = await anotherLms({ mode: "moodle" });
    await registerByLink(administrator, lms);
    await expectSetUpPage(await person(), lms);
  });

  test("registers Canvas by link, and approves its first deployment", async ({
    administrator,
    anotherLms,
    person,
  }) => {
    const lms = await anotherLms({ mode: "canvas" });
    await registerByLink(administrator, lms);
    const instructor = await person();
    const member = lms.addMember(lms.addCourse(), { role: "instructor" });
    const frame = await launch(instructor, lms, { member });
    await expect(
      frame.getByText(`${lms.tools[0].deploymentId}, which is not approved`),
    ).toBeVisible();

    await administrator.goto("/admin");
    await submit(administrator, "Approve");
    await expect(administrator.getByText("1 deployment")).toBeVisible();
    await expectSetUpPage(instructor, lms);
  });
});

test.describe("a frame that keeps no cookie", () => {
  // Its message hint works only once, so the frame must leave that for the window.
  test.use({ mode: "moodle" });

  test("still lets an instructor pick, and offers a student a new window", async ({
    lms,
    course,
    person,
  }) => {
    const { member } = await setUpClass(await person(), lms, course, QUIZ.id);
    const [instructor, student] = [await person(), await person(PHONE)];
    for (const page of [instructor, student]) await ignorePartitioned(page);

    const picker = await follow(instructor, lms, member, "Add content");
    await expect(button(picker, "Add the link")).toBeEnabled();
    expect(await keepsCookie(picker, "Partitioned")).toBe(false);
    await expectAccessible(picker);
    await pick(picker, "Homework");

    const frame = await follow(
      student,
      lms,
      lms.addMember(course, { name: "Ada Obi" }),
      "Homework",
    );
    await expect(heading(frame, "Toolwright needs its own window")).toBeVisible();
    await expectAccessible(frame);
    const opening = student.context().waitForEvent("page");
    await link(frame, "Open in a new window").click();
    await answer(await opening, QUIZ);
    await expectInGradebook(instructor, lms, course, "Ada Obi", 12);
  });
});

test("staff can export, project and follow links from inside the frame", async ({
  lms,
  course,
  person,
}) => {
  const page = await person();
  const { member } = await setUpClass(page, lms, course, QUIZ.id);
  await pick(await follow(page, lms, member, "Add content"), "Homework");
  const ada = lms.addMember(course, { name: "Ada Obi", email: "ada@example.edu" });
  await answer(await follow(await person(), lms, ada, "Homework"), QUIZ);

  const frame = await follow(page, lms, member, "Toolwright");
  await expect(frame.getByText("Students join when they open Toolwright")).toBeVisible();
  await expect(field(frame, "Post this link")).toBeHidden();
  await link(frame, "Gradebook").click();
  const file = await downloadedBy(page, frame.getByRole("link", { name: /^Export for/ }).last());
  expect(file).toContain("ada@example.edu");
  await expect(frame.getByText("File 1")).toBeVisible();

  await link(frame, "Insight").click();
  await link(frame, "Projector view").click();
  await expect(frame.locator("main.projector")).toBeVisible();
  await expect(frame.getByText("How to join")).toHaveCount(0);

  await frame.goto(new URL("/lessons/descriptions", frame.url()).href);
  await expect(frame.locator("a[href^='https:'][target=_blank]").first()).toBeVisible();
  await expect(frame.locator("a[href^='https:']:not([target=_blank])")).toHaveCount(0);

  const assistant = lms.addMember(course, { role: "assistant" });
  const assisting = await follow(page, lms, assistant, "Homework");
  await expect(link(assisting, "Homework")).toHaveAttribute("aria-current");
  await assisting.goto(new URL("/lti/switch/unknown", assisting.url()).href);
  await expect(heading(assisting, "This page has expired")).toBeVisible();
  await expectAccessible(assisting);
});

test.describe("two enrolments that become one", () => {
  // The page may sync once more as the earlier one, which the server refuses.
  test.use({ expectedErrors: /status of 409/ });

  test("a student who had joined by link keeps their work", async ({ lms, course, person }) => {
    const instructor = await person();
    const { member, frame } = await setUpClass(instructor, lms, course, QUIZ.id);
    const joinLink = await openJoining(frame);
    await pick(await follow(instructor, lms, member, "Add content"), "Homework");
    const student = await person();
    await join(student, joinLink, "Addie");
    await answer(student, QUIZ);

    const ada = lms.addMember(course, { name: "Ada Obi" });
    await student.goto(lms.pageOf({ member: ada, link: course.links[0], inWindow: true }));
    await expect(heading(student, "Is this you?")).toBeVisible();
    await expectAccessible(student);
    await submit(student, "Yes, that is me");
    await expect(student.getByText("Every exercise is passed")).toBeVisible();
    await expectSaved(student);
    await expectInGradebook(instructor, lms, course, "Ada Obi", 12);
  });
});

test("in the frame, a student adds their earlier work with their personal link", async ({
  lms,
  course,
  person,
}) => {
  const instructor = await person();
  const { member, frame } = await setUpClass(instructor, lms, course, QUIZ.id);
  const joinLink = await openJoining(frame);
  await pick(await follow(instructor, lms, member, "Add content"), "Homework");
  const student = await person();
  await join(student, joinLink, "Ada Obi");
  const personalLink = await field(student, "Your personal link").inputValue();
  await answer(student, QUIZ);

  const ada = lms.addMember(course, { name: "Ada Obi" });
  const framed = await launch(student, lms, { member: ada, link: course.links[0] });
  await framed.getByText("Is your earlier work in this class missing?").click();
  await field(framed, "Your personal link").fill(personalLink);
  await submit(framed, "Add my earlier work");
  await expect(framed.getByText("Every exercise is passed")).toBeVisible();
  await expectInGradebook(instructor, lms, course, "Ada Obi", 12);
});

test("an instructor sees why a mark has not arrived, and sends it again", async ({
  lms,
  course,
  person,
}) => {
  const instructor = await person();
  const { member } = await setUpClass(instructor, lms, course, QUIZ.id);
  await pick(await follow(instructor, lms, member, "Add content"), "Homework");
  const ada = lms.addMember(course, { name: "Ada Obi" });
  const work = await follow(await person(), lms, ada, "Homework");
  await expect(work.getByText("You are here as Ada Obi.")).toBeVisible();
  const body = JSON.stringify({ error: "The gradebook is closed" });
  lms.failNext("scores", { status: 422, body, times: Infinity });
  await answer(work, QUIZ);

  const frame = await openLmsTab(instructor, lms, member);
  await expectInFrame(frame, frame.locator("main"), "The gradebook is closed");
  await expectAccessible(frame);
  await instructor.setViewportSize({ width: 360, height: 800 });
  const tallies = frame.locator(".mark-tallies .table");
  await expect.poll(() => tallies.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  lms.recover();
  await submit(frame, "Send again");
  await expectInGradebook(instructor, lms, course, "Ada Obi", 12);
});

test("the roster arrives page by page, and a dropped student is removed", async ({
  lms,
  course,
  person,
}) => {
  lms.settings.pageSize = 2;
  const students = ["Ada Obi", "Bo Lind", "Cy Park"].map((name) => lms.addMember(course, { name }));
  const instructor = await person();
  const { member } = await setUpClass(instructor, lms, course, QUIZ.id);
  const frame = await openLmsTab(instructor, lms, member);
  await expectInFrame(frame, frame.locator("main"), "The LMS listed 3 students. 3 students added.");

  students[1].status = "Deleted";
  await submit(frame, "Sync the roster now");
  await expect(frame.getByText("The LMS listed 2 students. 1 student removed.")).toBeVisible();
});

test.describe("a refused launch", () => {
  test.use({ expectedErrors: /status of 40[13]/ });

  test("shows its cause in the frame, and signs nobody in", async ({ lms, course, person }) => {
    const page = await person(PHONE);
    const member = lms.addMember(course, { role: "instructor" });
    const now = Math.floor(Date.now() / 1000);
    const causes = {
      "is unsigned": { header: { alg: "none" } },
      "signature is not valid": { wrongKey: true },
      "has expired": { claims: { iat: now - 900, exp: now - 600 } },
      "another audience": { claims: { aud: "another-tool" } },
      "deployment another": { claims: { [claim("deployment_id")]: "another" } },
    };
    for (const [cause, changes] of Object.entries(causes)) {
      const frame = await launch(page, lms, { member, ...changes });
      await expect(frame.locator(".cause")).toContainText(cause);
    }
    const frame = await frameOf(page);
    await expectAccessible(frame);
    await frame.goto(new URL("/teach", frame.url()).href);
    await expect(button(frame, "Sign in")).toBeVisible();
  });
});

test.describe("framing", () => {
  test.use({ expectedErrors: /frame-ancestors|status of 400/ });

  test("is for a registered LMS only, and the lab offers a window instead", async ({
    lms,
    anotherLms,
    person,
    server,
  }) => {
    const page = await person();
    async function frameIn({ url }, path) {
      await page.goto(url);
      await page.setContent(
        `<iframe title="Tool" width="900" height="600" src="${server.url}${path}"></iframe>`,
      );
      return frameOf(page);
    }

    const lesson = `/lessons/${lessons[0]}`;

    await expect((await frameIn(lms, lesson)).locator("#main")).toBeVisible();

    const failing = page.waitForEvent("requestfailed", (request) => request.url().endsWith(lesson));
    const unregistered = await anotherLms();
    await frameIn(unregistered, lesson);
    expect((await failing).failure().errorText).toBe("net::ERR_BLOCKED_BY_RESPONSE");
    const login = await frameIn(unregistered, `/lti/login?iss=${unregistered.issuer}&login_hint=1`);
    await expect(login.locator(".cause")).toContainText("No LMS is registered");

    const lab = await frameIn(lms, "/lab");
    await expect(link(lab, "Open the lab in a new window")).toBeVisible();
    await expectAccessible(lab);
  });
});
