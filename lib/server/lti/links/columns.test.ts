import { expect, test, vi } from "vitest";
import { assignmentsOf } from "../../assignments/assignment";
import { DAY_MS } from "../../assignments/times";
import { QUIZ } from "../../graded/graded.testing";
import { onEachDatabase, tokenIn } from "../../school.testing";
import { checkDueColumns } from "./check";
import { columnsOf } from "./columns";
import { idNamedBy } from "./line-items";
import { MINUTE, openGradebook } from "./links.testing";
import { checkColumnsSoon, columnCheckOf } from "./schedule";

const callsTo = ({ lms }, method) =>
  lms.requests.filter((each) => each.service === "lineItems" && each.method === method).length;

/** The LMS keeps the link, and makes no column for it. */
async function pickWithoutColumn(school) {
  const { links } = await school.pick(school.homework);
  school.lms.deleteLineItem(school.course.lineItems[0]);
  return links[0];
}

test("an LMS that saves every pick and makes no columns is given one at once", async () => {
  const school = await openGradebook("sqlite");
  const picker = await school.openPicker({ accept_lineitem: false, auto_create: true });
  const { items } = await picker.send({ assignmentIds: [school.homework] });
  expect(items[0]).not.toHaveProperty("lineItem");
  await school.wait(0);
  expect(school.course.lineItems).toMatchObject([
    { label: "Homework", scoreMaximum: 10, resourceId: school.homework },
  ]);
});

test.each([true, false, undefined])(
  "a pick that is never saved gets no column, with accept_lineitem %s",
  async (accept_lineitem) => {
    const school = await openGradebook("sqlite");
    const picker = await school.openPicker({ accept_lineitem });
    await picker.answer({ assignmentIds: [school.homework] });
    await school.wait(DAY_MS);
    expect(school.course.lineItems).toEqual([]);
    expect(await school.standing()).toMatchObject({ missing: "picked" });
  },
);

test("a link that the LMS gave no column gets one when it is opened", async () => {
  const school = await openGradebook("sqlite");
  await school.launchAs({ name: "Ada" }, { link: await pickWithoutColumn(school) });
  await school.wait();
  expect((await school.standing()).urls).toEqual([school.course.lineItems[0].url]);
});

test("a column that lost its resourceId is known by its label only while one is expected", async () => {
  const school = await openGradebook("sqlite");
  const other = await school.assign({ [QUIZ]: 1 }, { title: "Other" });
  await school.pick(school.homework);
  school.course.lineItems[0].resourceId = "";
  school.lms.addLineItem(school.course, { label: "Other" });
  await school.wait();
  expect((await school.standing()).urls).toEqual([school.course.lineItems[0].url]);
  expect((await school.standing(other)).urls).toEqual([]);
});

test("on Canvas, the address of a column's link counts before its resourceId", () => {
  const item = (url) => ({
    resourceId: "old",
    "https://canvas.instructure.com/lti/launch_url": url,
  });
  expect(idNamedBy(item("http://localhost/lti/launch?assignment_id=new"))).toBe("new");
  expect(idNamedBy(item(null))).toBe("old");
});

test("a launch gives the column where the LMS has no list", async () => {
  const school = await openGradebook("sqlite");
  school.tool.scopes = school.tool.scopes.filter((scope) => scope.endsWith("/score"));
  const { links } = await school.pick(school.homework);
  await school.launchAs({ name: "Ada" }, { link: links[0] });
  await school.wait();
  expect((await school.standing()).urls).toEqual([school.course.lineItems[0].url]);
  expect(callsTo(school, "GET")).toBe(0);
  await expect(school.teach("findColumns")).rejects.toThrow("does not let");
});

test("a column follows its link to another assignment, though the list still names the first", async () => {
  const school = await openGradebook("sqlite");
  const other = await school.assign({ [QUIZ]: 1 }, { title: "Other" });
  const [link] = (await school.pick(school.homework)).links;
  await school.wait();
  link.custom.assignment_id = other;
  await school.launch(school.teacher, { link });
  await school.wait();
  expect((await school.standing(other)).urls).toHaveLength(1);
  expect((await school.standing()).urls).toEqual([]);
});

test("a column that the list skips is kept while the LMS still has it", async () => {
  const school = await openGradebook("sqlite");
  await school.pick(school.homework);
  await school.wait();
  const { columns } = await school.standing();
  for (const body of ["[]", "<html>", '[{"label":"No id"}]']) {
    school.lms.failNext("lineItems", { status: 200, body });
    await school.wait(DAY_MS);
    expect((await school.standing()).columns).toEqual(columns);
  }
  expect((await columnCheckOf(school.app.db, school.classId)).failure).toContain("cannot be read");
});

test("a refusal to add a column is shown until it ends", async () => {
  const school = await openGradebook("sqlite");
  const refuseNext = () => school.lms.failNext("lineItems", { status: 422, after: 1 });
  const failure = async () => (await columnCheckOf(school.app.db, school.classId)).failure;
  refuseNext();
  await expect(school.teach("addColumn", { assignmentId: school.homework })).rejects.toThrow("422");
  refuseNext();
  await school.wait(0);
  expect(await failure()).toContain("422");
  await school.wait();
  expect(await failure()).toBeNull();
  expect(school.course.lineItems).toHaveLength(1);
});

test("a class is checked less and less often, and not at all once it has finished", async () => {
  const school = await openGradebook("sqlite");
  await school.assign({ [QUIZ]: 1 }, { title: "Last", due: "2030-06-01T12:00" });
  async function checksAfter(...waits) {
    const before = callsTo(school, "GET");
    for (const each of waits) await school.wait(each);
    return callsTo(school, "GET") - before;
  }
  expect(await checksAfter(0, 0, MINUTE)).toBe(2);
  expect(await checksAfter(80 * DAY_MS, 50 * MINUTE, 11 * MINUTE)).toBe(2);
  expect(await checksAfter(50 * DAY_MS, DAY_MS, 365 * DAY_MS)).toBe(1);
  await school.launch(school.teacher);
  expect(await checksAfter(0)).toBe(1);
});

onEachDatabase((kind) => {
  test("a deleted column stays deleted until somebody asks for one", async () => {
    const school = await openGradebook(kind);
    const [link] = (await school.pick(school.homework)).links;
    await school.wait();
    school.lms.deleteLineItem(school.course.lineItems[0]);
    await school.wait();
    await school.launchAs({ name: "Ada" }, { link });
    await school.wait(DAY_MS / 2);
    expect(await school.standing()).toMatchObject({ urls: [], missing: "deleted" });
    expect(school.course.lineItems).toEqual([]);

    await school.teach("addColumn", { assignmentId: school.homework });
    expect((await school.standing()).urls).toEqual([school.course.lineItems[0].url]);
  });

  test("a lost reply and a second press make one column", async () => {
    const school = await openGradebook(kind);
    const add = () => school.teach("addColumn", { assignmentId: school.homework });
    school.lms.failNext("lineItems", { losesReply: true, after: 1 });
    await expect(add()).rejects.toMatchObject({ status: 502 });
    await add();
    await add();
    await school.wait(DAY_MS);
    expect((await school.standing()).urls).toHaveLength(1);
    expect(callsTo(school, "POST")).toBe(1);
  });

  test("while the LMS is making a column, no other press or process asks for it", async () => {
    const school = await openGradebook(kind);
    const other = await school.openAnother();
    const add = () => school.teach("addColumn", { assignmentId: school.homework });
    const release = school.lms.hangNext("lineItems", { after: 1 });
    const slow = add();
    await vi.waitFor(() => expect(callsTo(school, "POST")).toBe(1), 20_000);
    await add();
    await checkColumnsSoon(other.db, school.classId);
    const before = callsTo(school, "GET");
    await Promise.all([checkDueColumns(other), checkDueColumns(school.app)]);
    expect(callsTo(school, "GET")).toBe(before + 1);
    release();
    await slow;
    expect(school.course.lineItems).toHaveLength(1);
  });

  test("a column keeps its name and points until the instructor updates it", async () => {
    const school = await openGradebook(kind);
    const { homework, course } = school;
    const [link] = (await school.pick(homework)).links;
    await school.wait();
    const [first] = (await school.standing()).columns;
    await school.assign({ [QUIZ]: 12.5 }, { assignmentId: homework, title: "Week 1" });
    await school.wait();
    expect((await school.standing()).columns).toEqual([first]);
    expect(course.lineItems[0]).toMatchObject({ label: "Homework", scoreMaximum: 10 });

    await school.teach("updateColumn", { columnId: first.id });
    const updated = { label: "Week 1", scoreMaximum: 12.5 };
    expect(JSON.parse(school.lms.requests.find(({ method }) => method === "PUT").body)).toEqual({
      ...updated,
      id: first.url,
      resourceId: homework,
      resourceLinkId: link.id,
    });
    const { columns, missing } = await school.standing();
    expect({ columns, missing }).toMatchObject({ columns: [updated], missing: undefined });
  });

  test("a copied course's links and columns belong to the copy of a copy of a deleted class", async () => {
    const school = await openGradebook(kind);
    const { app, lms, instructor, course, homework } = school;
    const dropped = await school.assign({ [QUIZ]: 1 }, { title: "Dropped" });
    await school.pick(homework, dropped);
    await school.wait();
    await school.teach("deleteAssignment", { assignmentId: dropped });
    const copy = async (classId) =>
      tokenIn((await instructor.call("copyClass", { classId, name: "Next" })).goTo);
    const classId = await copy(await copy(school.classId));
    const [copied] = await assignmentsOf(app.db, classId);

    const next = lms.addCourse();
    const links = course.lineItems.map(({ label, resourceId }, index) => {
      const link = lms.addLink(next, { custom: course.links[index].custom });
      lms.addLineItem(next, { label, resourceId, resourceLinkId: link.id });
      return link;
    });
    const teacher = lms.addMember(next, { id: school.teacher.id, role: "instructor" });
    const { browser, state } = await school.launch(teacher);
    await browser.call("linkClass", { classId, state });
    await school.wait();
    expect((await school.standing(copied.id, classId)).urls).toEqual([next.lineItems[0].url]);
    expect((await school.standing()).urls).toEqual([course.lineItems[0].url]);

    await school.teach("deleteClass", { name: "Tools 101" });
    const pathOf = async (link) => (await school.launch(teacher, { link })).path;
    expect(await pathOf(links[0])).toBe(`/teach/${classId}/assignments/${copied.id}`);
    expect(await pathOf(links[1])).toBe(`/teach/${classId}`);
    expect(await columnsOf(app.db, classId)).toHaveLength(1);
  });

  test("a link leads into no other class, and a column takes no other class's marks", async () => {
    const school = await openGradebook(kind);
    const { app, lms, instructor } = school;
    await school.pick(school.homework);
    await school.wait();
    const classId = tokenIn((await school.teach("copyClass", { name: "Copy" })).goTo);
    const [copied] = await assignmentsOf(app.db, classId);
    const stray = lms.addLink(school.course, { custom: { assignment_id: copied.id } });
    expect((await school.launch(school.teacher, { link: stray })).path).toBe(
      `/teach/${school.classId}`,
    );

    // The same course, through a second deployment.
    const row = await app.db.selectFrom("ltiCourse").selectAll().executeTakeFirst();
    await app.db
      .insertInto("ltiCourse")
      .values({ ...row, classId, deploymentId: "second" })
      .execute();
    await instructor.call("findColumns", { classId });
    expect(await columnsOf(app.db, classId)).toEqual([]);
    const [{ id: columnId }] = (await school.standing()).columns;
    await expect(instructor.call("updateColumn", { classId, columnId })).rejects.toThrow("no such");
  });
});
