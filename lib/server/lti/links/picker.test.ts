import { describe, expect, test } from "vitest";
import { assignmentsOf } from "../../assignments/assignment";
import { DAY_MS } from "../../assignments/times";
import { fixed, QUIZ } from "../../graded/graded.testing";
import { onEachDatabase, tokenIn } from "../../school.testing";
import { MINUTE, openGradebook } from "./links.testing";

const TIMES = { opens: "2030-03-02T08:00", due: "2030-03-09T23:59" };

describe.each(["strict", "canvas", "moodle"])("in %s mode", (mode) => {
  test("each pick gets a link and a column, which is found before anybody opens it", async () => {
    const school = await openGradebook("sqlite", { mode, pageSize: 1 });
    const { homework, course } = school;
    const second = await school.assign({ [QUIZ]: 4 }, { title: "<b>Tom & Jerry</b>" });
    const { links } = await school.pick(homework, second);
    expect(links.map(({ title }) => title)).toEqual(["Homework", "<b>Tom & Jerry</b>"]);
    await school.wait();
    expect((await school.standing(homework)).urls).toEqual([course.lineItems[0].url]);
    expect((await school.standing(second)).urls).toEqual([course.lineItems[1].url]);

    const { path } = await school.launch(school.teacher, { link: links[1] });
    expect(path).toBe(`/teach/${school.classId}/assignments/${second}`);
  });
});

test("the LMS gets a graded assignment's title, points and times, and nothing else", async () => {
  const school = await openGradebook("sqlite");
  const graded = { questions: [fixed(QUIZ)], maxTries: 2, feedback: "immediate" };
  const exam = await school.assign({}, { title: "Exam", graded, ...TIMES });
  const picker = await school.openPicker();
  expect((await picker.choices()).assignments[0]).toEqual({
    id: exam,
    title: "Exam",
    points: 10,
    due: "Sat 9 Mar 2030, 23:59 GMT+1",
    column: "none",
  });
  expect((await picker.send({ assignmentIds: [exam] })).items).toEqual([
    {
      type: "ltiResourceLink",
      title: "Exam",
      url: "http://localhost/lti/launch",
      custom: { assignment_id: exam },
      lineItem: { label: "Exam", scoreMaximum: 10, resourceId: exam },
      available: { startDateTime: "2030-03-02T07:00:00Z" },
      submission: { endDateTime: "2030-03-09T22:59:59Z" },
    },
  ]);
});

test("a time that is not everybody's stays here", async () => {
  const school = await openGradebook("sqlite");
  const sectionId = await school.section("Evening");
  const { id: studentId } = await school.join("Ada");
  const assign = (title) => school.assign({ [QUIZ]: 1 }, { title, ...TIMES });
  const ids = [await assign("A"), await assign("B"), await assign("C")];
  const own = { opens: "2030-03-01T08:00", due: "2030-03-10T08:00" };
  await school.teach("setSectionTimes", { assignmentId: ids[0], sectionId, opens: own.opens });
  await school.teach("setSectionTimes", { assignmentId: ids[1], sectionId, due: own.due });
  await school.teach("extend", { assignmentId: ids[2], studentId, days: 2 });
  const { items } = await school.pick(...ids);
  expect(items.map((item) => ["available" in item, "submission" in item])).toEqual([
    [false, true],
    [true, false],
    [true, false],
  ]);
});

test("the whole class and an assignment of 0 points never get a column", async () => {
  const school = await openGradebook("sqlite");
  const reading = await school.assign({ [QUIZ]: 0 }, { title: "Reading" });
  const picker = await school.openPicker();
  const { links } = await picker.send({ assignmentIds: [reading], wholeClass: true });
  expect(links.map(({ title }) => title)).toEqual(["Tools 101", "Reading"]);
  expect((await school.launchAs({ name: "Ada" }, { link: links[0] })).path).toBe(
    `/class/${school.classId}`,
  );
  await school.wait(DAY_MS);
  await expect(school.teach("addColumn", { assignmentId: reading })).rejects.toThrow("0 points");
  expect(school.course.lineItems).toEqual([]);
});

test("it keeps to what the LMS accepts, and can always cancel", async () => {
  const { homework, openPicker } = await openGradebook("sqlite");
  const single = await openPicker({ accept_multiple: undefined });
  await expect(single.answer({ assignmentIds: [homework], wholeClass: true })).rejects.toThrow(
    "only one link",
  );
  const files = await openPicker({ accept_types: ["file"] });
  await expect(files.answer({ assignmentIds: [homework] })).rejects.toThrow("takes no links");
  expect(await files.send({})).toEqual({ items: [], links: [] });
});

test("picking again makes no second column, unless the first answer never arrived", async () => {
  const school = await openGradebook("sqlite");
  const assignmentIds = [school.homework];
  await (await school.openPicker()).answer({ assignmentIds });
  const [first, second] = [await school.openPicker(), await school.openPicker()];
  expect((await first.choices()).assignments[0].column).toBe("awaited");
  await first.send({ assignmentIds });
  await second.send({ assignmentIds });
  await school.wait(DAY_MS);
  expect(school.course.links).toHaveLength(2);
  expect(school.course.lineItems).toHaveLength(1);

  const editing = await school.openPicker();
  expect((await editing.choices()).assignments[0].column).toBe("present");
  const { items } = await editing.send({ assignmentIds, replacesLink: true });
  expect(items[0].lineItem.resourceId).toBe(school.homework);
});

test("it works while the gradebook is down, and says so", async () => {
  const school = await openGradebook("sqlite");
  school.lms.failNext("lineItems", { status: 503, times: Infinity });
  const picker = await school.openPicker();
  expect((await picker.choices()).mayBeOutdated).toBe(true);
  expect((await picker.send({ assignmentIds: [school.homework] })).links).toHaveLength(1);
});

onEachDatabase((kind) => {
  test("a ticket is for an instructor's own class, for an hour, and signs nobody in", async () => {
    const school = await openGradebook(kind);
    const { lms, course, app } = school;
    for (const role of ["student", "assistant"]) {
      const member = lms.addMember(course, { name: "Other", role });
      expect((await school.launch(member, { deepLinking: true })).status).toBe(403);
    }

    const picker = await school.openPicker();
    const copyId = tokenIn((await school.teach("copyClass", { name: "Copy" })).goTo);
    const [foreign] = await assignmentsOf(app.db, copyId);
    await expect(picker.answer({ assignmentIds: [foreign.id] })).rejects.toThrow("deleted");
    await picker.answer({});
    expect(picker.frame.cookies.size).toBe(0);
    await school.wait(61 * MINUTE);
    await expect(picker.answer({})).rejects.toThrow("expired");

    const colleague = lms.addMember(course, { name: "Colleague", role: "instructor" });
    const theirs = await school.openPicker({}, colleague);
    colleague.role = "assistant";
    await school.launch(colleague);
    await expect(theirs.choices()).rejects.toMatchObject({ status: 404 });

    const last = await school.openPicker();
    await school.teach("unlinkCourse");
    await expect(last.answer({})).rejects.toThrow("expired");
  });
});
