import { expect, test } from "vitest";
import { seatsOf } from "../../accounts/presence";
import { Caller } from "../../api/caller";
import { fixed, QUIZ } from "../../graded/graded.testing";
import { onEachDatabase } from "../../school.testing";
import { attemptsOf } from "../../work/attempts";
import { openLmsSchool, send } from "../lti.testing";

const namesIn = async (browser) => (await seatsOf(await browser.visit())).map(({ name }) => name);

onEachDatabase((kind) => {
  test("a student is seated once, with joining closed and with no name", async () => {
    const { app, launchAs, students, teach } = await openLmsSchool(kind);
    await teach("setJoining", { isOpen: false });
    const first = await launchAs({});
    const { account } = await first.visit();
    await launchAs(first.member, { browser: first });
    expect((await first.visit()).account).toEqual(account);
    for (let times = 0; times < 12; times++) await launchAs(first.member);
    expect(await students()).toMatchObject([{ id: first.id }]);
    expect(await app.db.selectFrom("user").select("id").execute()).toHaveLength(11);
  });

  test("lands on the link's assignment, or on the class's page", async () => {
    const { lms, course, launchAs, assign, teach, classId } = await openLmsSchool(kind);
    const pathFor = async (id) =>
      (await launchAs({}, { link: lms.addLink(course, { custom: { assignment_id: id } }) })).path;
    const assignmentId = await assign({ [QUIZ]: 1 });
    expect(await pathFor(assignmentId)).toBe(`/class/${classId}?assignment=${assignmentId}`);
    await teach("deleteAssignment", { assignmentId });
    expect(await pathFor(assignmentId)).toBe(`/class/${classId}?assignment=deleted`);
  });

  test("two tabs that launch at once both arrive", async () => {
    const { app, lms, course, signedForm, post, students, classId } = await openLmsSchool(kind);
    const [browser, ada] = [new Caller(app), lms.addMember(course, { name: "Ada Obi" })];
    const forms = [await signedForm(browser, ada), await signedForm(browser, ada)];
    const answers = await Promise.all(forms.map((form) => post(browser, form)));
    expect(answers.map(({ path }) => path)).toEqual(Array(2).fill(`/class/${classId}`));
    expect(await namesIn(browser)).toEqual(["Ada Obi"]);
    expect(await students()).toHaveLength(1);
  });

  test("one who joined by link under the same name keeps their work, and that link ends", async () => {
    const { app, join, launchAs, students, tokenOf, follow } = await openLmsSchool(kind);
    const browser = await join("obi ada");
    await browser.submit(QUIZ);
    const token = await tokenOf(browser.id);
    const { id } = await launchAs({ name: "Ada Obi" }, { browser });
    expect(await students()).toMatchObject([{ id, name: "Ada Obi" }]);
    expect(await attemptsOf(app.db, id)).toHaveLength(1);
    await expect(follow(token)).rejects.toThrow("replaced");
  });

  test.each([
    ["yes", 1],
    ["no", 0],
  ])("another name is asked about, and %s leaves %i attempts", async (isSamePerson, attempts) => {
    const { app, lms, course, join, launch, students } = await openLmsSchool(kind);
    const browser = await join("Addy");
    await browser.submit(QUIZ);
    const { path, state } = await launch(lms.addMember(course, { name: "Ada Obi" }), { browser });
    expect(path).toBe(`/lti/confirm/${state}`);
    await browser.call("confirmLaunch", { state, isSamePerson });
    const [seat, ...others] = await seatsOf(await browser.visit());
    expect([seat.name, others]).toEqual(["Ada Obi", []]);
    expect(await attemptsOf(app.db, seat.enrolmentId)).toHaveLength(attempts);
    expect(await students()).toHaveLength(2 - attempts);
  });

  test("signing out ends a launch that waits for an answer", async () => {
    const { lms, course, join, launch } = await openLmsSchool(kind);
    const browser = await join("Addy");
    const { state } = await launch(lms.addMember(course), { browser });
    await browser.call("signOut", {});
    const answer = browser.call("confirmLaunch", { state, isSamePerson: "no" });
    await expect(answer).rejects.toThrow("has ended");
  });

  test("a roster's row is offered only to one of its name", async () => {
    const school = await openLmsSchool(kind);
    const { app, lms, course, launch, teach, students, follow, tokenOf } = school;
    await teach("importRoster", { text: "Name\nAda Obi" });
    const token = await tokenOf((await students())[0].id);
    const shared = await follow(token);
    await shared.submit(QUIZ);
    await launch(lms.addMember(course, { name: "Ben Ito" }), { browser: shared });
    expect(await namesIn(shared)).toEqual(["Ben Ito"]);

    const browser = await follow(token);
    const { state } = await launch(lms.addMember(course, { name: "Ada Obi" }), { browser });
    await browser.call("confirmLaunch", { state, isSamePerson: "yes" });
    const [ada, ...others] = await students();
    expect(others).toMatchObject([{ name: "Ben Ito" }]);
    expect(await attemptsOf(app.db, ada.id)).toHaveLength(1);
  });

  test("lands on a graded assignment only once it is open", async () => {
    const { lms, course, launchAs, assign, classId, app } = await openLmsSchool(kind);
    const graded = { questions: [fixed(QUIZ)], maxTries: 1, feedback: "immediate" };
    const id = await assign({}, { graded });
    const link = lms.addLink(course, { custom: { assignment_id: id } });
    expect((await launchAs({}, { link })).path).toBe(`/class/${classId}/graded/${id}`);
    await app.db
      .updateTable("assignment")
      .set({ opensAt: Date.now() + 1e6 })
      .execute();
    expect((await launchAs({}, { link })).path).toBe(`/class/${classId}?assignment=${id}`);
  });

  test("a name that two students have is asked about", async () => {
    const { lms, course, join, launch, launchAs } = await openLmsSchool(kind);
    await launchAs({ name: "Wei Zhang" });
    const browser = await join("Wei Zhang");
    const { path } = await launch(lms.addMember(course, { name: "Wei Zhang" }), { browser });
    expect(path).toMatch(/^\/lti\/confirm\//);
  });

  test("a newcomer gets nothing of whoever was signed in, even under the same name", async () => {
    const { app, instructor, launchAs, teacher, students } = await openLmsSchool(kind);
    const browser = await launchAs({ name: "Wei Zhang" });
    const earlier = { id: browser.id, browser: new Caller(app) };
    for (const cookie of browser.cookies.values()) earlier.browser.keep(cookie);
    expect((await launchAs({ name: "Wei Zhang" }, { browser })).id).not.toBe(earlier.id);
    expect(await namesIn(earlier.browser)).toEqual([]);
    expect(await students()).toHaveLength(2);

    expect((await launchAs(teacher, { browser })).path).toMatch(/^\/lti\/switch\//);
    expect(await namesIn(browser)).toEqual([]);
    await launchAs({ name: "Instructor" }, { browser: instructor });
    expect((await instructor.visit()).account.role).toBe("learner");
  });

  test("one person keeps their seat in another course", async () => {
    const { lms, teacher, launch, launchAs } = await openLmsSchool(kind);
    const other = lms.addCourse();
    const first = await launch(lms.addMember(other, { id: teacher.id, role: "instructor" }));
    await first.browser.call("linkNewClass", { state: first.state, name: "Two", timeZone: "UTC" });
    const browser = await launchAs({});
    await launchAs(lms.addMember(other, { id: browser.member.id }), { browser });
    expect(await namesIn(browser)).toHaveLength(2);
  });

  test("a removed student is told so, and reloading later signs nobody in", async () => {
    const { app, launch, launchAs, teach } = await openLmsSchool(kind);
    const { id: studentId, member } = await launchAs({ name: "Ada Obi" });
    await teach("setRemoved", { studentId, isRemoved: true });
    const { status, text, browser, state } = await launch(member);
    expect([status, text]).toEqual([403, expect.stringContaining("removed from this class")]);
    await teach("setRemoved", { studentId, isRemoved: false });
    expect((await send(app, browser, `/lti/enter/${state}`)).status).toBe(401);
  });
});
