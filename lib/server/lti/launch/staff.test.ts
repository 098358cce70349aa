import { expect, onTestFinished, test } from "vitest";
import { claim, GRADES_CLAIM, ROLES, startLms } from "@/e2e/lms";
import { addAdministrator } from "../../accounts/administrators";
import { seatsOf } from "../../accounts/presence";
import { Caller } from "../../api/caller";
import { assignmentsOf } from "../../assignments/assignment";
import { asStaff } from "../../authority";
import { newInstructor, onEachDatabase, PASSWORD, tokenIn } from "../../school.testing";
import { launcher, openLmsSchool, register, send } from "../lti.testing";

const NEW_CLASS = { name: "From the LMS", timeZone: "Asia/Tokyo" };
const OWNER = { email: "owner@example.edu", password: PASSWORD };

const postOf = async (browser, classId) => asStaff(await browser.visit(), classId);
const accountOf = async (browser) => (await browser.visit()).account;
const rowsOf = ({ db }, table) => db.selectFrom(table).selectAll().execute();

onEachDatabase((kind) => {
  test("students and assistants wait for an instructor, and two instructors get one class", async () => {
    const { app, lms, course, teacher, launch } = await openLmsSchool(kind, { isLinked: false });
    for (const role of ["student", "assistant"]) {
      const early = await launch(lms.addMember(course, { role }));
      expect(early).toMatchObject({ status: 403, text: expect.stringContaining("no class") });
      expect(await accountOf(early.browser)).toBeUndefined();
    }
    const both = [
      await launch(teacher),
      await launch(lms.addMember(course, { role: "instructor" })),
    ];
    expect(both[0].path).toBe(`/lti/set-up/${both[0].state}`);
    const [first, second] = await Promise.all(
      both.map(({ browser, state }) => browser.call("linkNewClass", { state, ...NEW_CLASS })),
    );
    expect(first).toEqual(second);
    expect(await rowsOf(app, "class")).toHaveLength(2);
    expect(await rowsOf(app, "class")).toContainEqual(
      expect.objectContaining({ id: tokenIn(first.goTo), isJoinable: 0 }),
    );
    const posts = await Promise.all(
      both.map(({ browser }) => postOf(browser, tokenIn(first.goTo))),
    );
    expect(posts.map(({ isOwner }) => isOwner).sort()).toEqual([false, true]);
  });

  test("an email opens no account, and its password joins the two with all that they have", async () => {
    const school = await openLmsSchool(kind, { isLinked: false });
    const { instructor, teacher, launch, classId } = school;
    teacher.email = OWNER.email;
    const { browser, state } = await launch(teacher);
    expect(await postOf(browser, classId)).toBeUndefined();
    await expect(browser.call("linkClass", { classId, state })).rejects.toThrow("no such class");
    const newPassword = { current: "", password: PASSWORD };
    await expect(browser.call("changePassword", newPassword)).rejects.toThrow("no password");
    const { goTo } = await browser.call("linkNewClass", { state, ...NEW_CLASS });

    const guess = browser.call("linkAccount", { ...OWNER, password: "a wrong password" });
    await expect(guess).rejects.toThrow("wrong");
    await browser.call("linkAccount", OWNER);
    expect(await postOf(instructor, tokenIn(goTo))).toMatchObject({ isOwner: true });
    expect((await accountOf((await launch(teacher)).browser)).email).toBe(OWNER.email);
    expect(await rowsOf(school.app, "user")).toHaveLength(1);
  });

  test("a first launch that picks assignments goes on to the picker of a copied class", async () => {
    const { app, lms, teacher, launch, classId, assign } = await openLmsSchool(kind);
    await assign({ "name-mismatch": 1 });
    const nextTerm = lms.addMember(lms.addCourse(), { id: teacher.id, role: "instructor" });
    const { browser, state } = await launch(nextTerm, { deepLinking: true });
    await expect(browser.call("linkClass", { classId, state })).rejects.toThrow("another course");
    const { goTo } = await browser.call("linkCopiedClass", { classId, state, name: "Next" });
    expect(goTo).toMatch(/^\/lti\/pick\//);
    const copy = (await rowsOf(app, "ltiCourse")).find((each) => each.classId !== classId);
    expect(await assignmentsOf(app.db, copy.classId)).toHaveLength(1);
  });

  test("a post follows the role, and keeps an assistant's sections", async () => {
    const { lms, course, launch, classId, teach, section } = await openLmsSchool(kind);
    const member = lms.addMember(course, { role: "assistant" });
    const { browser } = await launch(member);
    const sectionIds = [await section("Morning")];
    const userId = (await accountOf(browser)).id;
    await teach("changeRole", { userId, role: "assistant", sectionIds });
    await launch(member);
    expect(await postOf(browser, classId)).toMatchObject({ role: "assistant", sectionIds });

    for (const [role, status, post] of [
      ["instructor", 303, "instructor"],
      ["administrator", 403, "instructor"],
      ["observer", 403, undefined],
      ["assistant", 303, "assistant"],
      ["student", 303, undefined],
      ["designer", 403, undefined],
    ]) {
      member.role = role;
      expect((await launch(member)).status, role).toBe(status);
      expect((await postOf(browser, classId))?.role, role).toBe(post);
    }
  });

  test("a demoted owner leaves the class to the next instructor who opens it", async () => {
    const { instructor, teacher, launchAs, classId } = await openLmsSchool(kind);
    const colleague = await launchAs({ role: "instructor" });
    expect((await postOf(colleague, classId)).isOwner).toBe(false);
    teacher.role = "assistant";
    await launchAs(teacher);
    expect(await postOf(instructor, classId)).toMatchObject({ role: "assistant", isOwner: false });
    await launchAs(colleague.member);
    expect((await postOf(colleague, classId)).isOwner).toBe(true);
  });

  test("the LMS's test student is the instructor's preview, or nobody", async () => {
    const { lms, course, instructor, launch, students, classId } = await openLmsSchool(kind);
    const member = lms.addMember(course, { role: "testStudent" });
    expect((await launch(member)).status).toBe(403);
    expect((await launch(member, { browser: instructor })).path).toBe(`/class/${classId}`);
    expect(await students()).toEqual([]);
  });

  test("Moodle's switched role is a preview, and only its roster makes an instructor a student", async () => {
    const school = await openLmsSchool(kind, { mode: "moodle" });
    const { lms, instructor, teacher, launch, students, classId } = school;
    const claims = { [claim("roles")]: [ROLES.learner] };
    const elsewhere = await launch(teacher, { claims });
    expect([elsewhere.status, await accountOf(elsewhere.browser)]).toEqual([403, undefined]);
    for (const isRosterDown of [false, true]) {
      if (isRosterDown) lms.failNext("roster");
      const { path } = await launch(teacher, { browser: instructor, claims });
      expect(path).toBe(`/class/${classId}`);
      expect(await postOf(instructor, classId)).toMatchObject({ isOwner: true });
      expect(await students()).toEqual([]);
    }
    teacher.role = "student";
    await launch(teacher);
    expect(await postOf(instructor, classId)).toBeUndefined();
    expect(await rowsOf(school.app, "ltiStudent")).toHaveLength(1);
  });

  test("an invited instructor cannot link the class, and one from the LMS can link it again", async () => {
    const { app, lms, course, teach, launch, launchAs, classId } = await openLmsSchool(kind);
    const colleague = await launchAs({ role: "instructor" });
    await teach("unlinkCourse");
    const guest = { email: "guest@example.edu", password: PASSWORD };
    await newInstructor(app, guest.email, (await teach("inviteTeacher")).link);
    const invited = await launch(lms.addMember(course, { role: "instructor" }));
    await invited.browser.call("linkAccount", guest);
    const link = ({ browser, state }) => browser.call("linkClass", { classId, state });
    await expect(link(invited)).rejects.toThrow("owner");
    expect(await link(await launch(colleague.member))).toEqual({ goTo: `/teach/${classId}` });
  });

  test("a launch opens an administrator's account, but not the administration", async () => {
    const { app, teacher, launchAs } = await openLmsSchool(kind);
    const browser = await launchAs(teacher);
    await addAdministrator(app.db, (await accountOf(browser)).id);
    const invite = () => browser.call("invitePlatform", { site: "lms.example" });
    await expect(invite()).rejects.toThrow("your password");
    expect(await browser.call("signIn", { ...OWNER, next: "/admin" })).toEqual({ goTo: "/admin" });
    expect((await invite()).link).toContain("/lti/register/");
  });

  test("staff from an LMS add a password once, and then have both ways in", async () => {
    const { app, launchAs } = await openLmsSchool(kind);
    const browser = await launchAs({ role: "assistant" });
    const { id } = await accountOf(browser);
    const add = (email) => browser.call("addPassword", { email, password: PASSWORD });
    await expect(add(OWNER.email)).rejects.toThrow("has an account");
    await expect(add("me@no-password.invalid")).rejects.toThrow("cannot be used");
    const both = await Promise.allSettled([add("own@example.edu"), add("own@example.edu")]);
    expect(both.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    await expect(add("other@example.edu")).rejects.toThrow("has a password");

    const other = new Caller(app);
    await other.call("signIn", { email: "own@example.edu", password: PASSWORD });
    for (const each of [other, await launchAs(browser.member)])
      expect((await accountOf(each)).id).toBe(id);
  });

  test("linking accounts keeps a seat in another class", async () => {
    const { app, lms, course, launch, launchAs, classId } = await openLmsSchool(kind);
    const elsewhere = lms.addMember(lms.addCourse(), { role: "instructor" });
    await launch(elsewhere);
    const browser = await launchAs(lms.addMember(course, { id: elsewhere.id }));
    await newInstructor(app, "own@example.edu");
    await browser.call("linkAccount", { email: "own@example.edu", password: PASSWORD });
    expect(await seatsOf(await browser.visit())).toMatchObject([{ classId }]);
  });

  test("two issuers with the same ids share no account and no class", async () => {
    const { app, course, teacher, classId } = await openLmsSchool(kind, { mode: "moodle" });
    const other = await startLms({ mode: "moodle" });
    onTestFinished(() => other.stop());
    await register(app, other);
    const twin = other.addMember(other.addCourse({ id: course.id }), {
      id: teacher.id,
      role: "instructor",
    });
    const { browser, path, state } = await launcher(app, other).launch(twin);
    expect(path).toBe(`/lti/set-up/${state}`);
    expect(await postOf(browser, classId)).toBeUndefined();
  });

  test("a class moves to a new registration with its students", async () => {
    const school = await openLmsSchool(kind);
    const { app, lms, course, teacher, launch, launchAs, classId } = school;
    const ada = await launchAs({ name: "Ada Obi" });
    course.tool = (await register(app, lms)).tool;
    expect((await launch(ada.member)).status).toBe(403);
    const { browser, state } = await launch(teacher);
    await browser.call("linkClass", { classId, state });
    expect((await launchAs(ada.member)).id).toBe(ada.id);
    await school.teach("unlinkCourse");
    expect((await launch(ada.member)).status).toBe(403);
  });

  test("each launch refreshes the course's title and services", async () => {
    const { course, launchAs, linkedCourse } = await openLmsSchool(kind);
    const { membersUrl } = await linkedCourse();
    const claims = {
      [GRADES_CLAIM]: { scope: ["one"], lineitems: "https://moved.invalid/items" },
      [claim("context")]: { id: course.id, title: "Renamed" },
    };
    await launchAs({}, { claims });
    expect(await linkedCourse()).toMatchObject({
      title: "Renamed",
      scopes: ["one"],
      lineItemsUrl: "https://moved.invalid/items",
      membersUrl,
    });
  });

  test("Back after signing out signs nobody in, and sign-ins do not pile up", async () => {
    const { app, teacher, launch } = await openLmsSchool(kind, { isLinked: false });
    const { browser, state } = await launch(teacher);
    await browser.call("signOut", {});
    expect((await send(app, browser, `/lti/enter/${state}`)).status).toBe(401);
    expect(await accountOf(browser)).toBeUndefined();

    for (let times = 0; times < 12; times++) await launch(teacher, { browser: new Caller(app) });
    expect(await rowsOf(app, "session")).toHaveLength(11);
  });
});
