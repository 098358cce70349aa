import { expect, test } from "vitest";
import { student } from "../authority";
import { studentIn } from "../classes/enrolments";
import { lmsPlan } from "../gradebook/lms-files";
import { report } from "../reports/report";
import { onEachDatabase, setClock } from "../school.testing";
import { attemptsOf } from "../work/attempts";
import { mayHaveEarlierWork } from "./earlier-work";
import { noteColumn } from "./links/columns";
import { openLmsSchool } from "./lti.testing";
import { DAY, MINUTE, pass, queue, send } from "./marks/marks.testing";
import { markStatusOf } from "./marks/status";

const WORKSHOP = "calendar-event";
const ADA = { name: "Ada Obi", email: "ada@example.edu" };

/** Its one assignment is due tomorrow, and has a column. */
async function open(kind, roster?) {
  setClock(Date.parse("2030-03-01T12:00Z"));
  const school = await openLmsSchool(kind, { mode: "moodle" });
  const { app, classId, lms, course, teach, teaching } = school;
  if (roster) await teach("importRoster", { text: roster });
  const assignmentId = await school.assign({ [WORKSHOP]: 10 }, { due: "2030-03-02T12:00" });
  const column = lms.addLineItem(course, { scoreMaximum: 10 });
  await noteColumn(app.db, { classId, assignmentId, url: column.url });
  return {
    ...school,
    assignmentId,
    async listed(person) {
      const member = lms.addMember(course, person);
      await teach("syncRoster");
      return member;
    },
    async gradeOf(member) {
      pass(MINUTE);
      await queue(app);
      await send(app);
      return column.results.get(member.id)?.score ?? null;
    },
    async stateOf({ id }) {
      const visit = await teaching();
      return (await markStatusOf(visit, await studentIn(visit, id), assignmentId)).state;
    },
    /** Gives the browser of somebody who has come by a link and done the work, a day overdue by now. */
    async worker(name) {
      const browser = roster
        ? await school.follow(await school.tokenOf((await school.students())[0].id))
        : await school.join(name);
      await browser.submit(WORKSHOP);
      pass(2 * DAY);
      return browser;
    },
    give: async (browser, { id }) =>
      browser.call("addEarlierWork", {
        classId,
        link: ` https://example.edu/me/${await school.tokenOf(id)} `,
      }),
    isOffered: async (browser) => mayHaveEarlierWork(await student(await browser.visit(), classId)),
  };
}

onEachDatabase((kind) => {
  test.each([
    ["typed their name", undefined],
    ["claimed an imported row", "Name,Email\nAdaeze Obi,ada@example.edu"],
  ])("after a sync, a launch in the browser of one who %s joins the two", async (_, roster) => {
    const { worker, listed, launchAs, students, gradeOf } = await open(kind, roster);
    const browser = await worker("Ada Obi");
    const member = await listed(ADA);
    expect(await students()).toHaveLength(2);
    await launchAs(member, { browser });
    expect([(await students()).length, await gradeOf(member)]).toEqual([1, 10]);
  });

  test("a row with their email and quite another name is asked about", async () => {
    const { worker, listed, launch } = await open(kind, "Name,Email\nZed Low,ada@example.edu");
    const browser = await worker("");
    expect((await launch(await listed(ADA), { browser })).path).toMatch(/^\/lti\/confirm\//);
  });

  test.each([
    ["Ada Obi", "unconfirmed"],
    ["Sunshine", "unmatched work"],
    ["Name,Email\nAdaeze Obi,ada@example.edu", "unconfirmed"],
  ])("one who was %j and launches elsewhere gets no 0, and gives their link", async (as, state) => {
    const school = await open(kind, as.includes("\n") && as);
    const { worker, listed, launchAs, gradeOf, stateOf, teaching, isOffered } = school;
    const earlier = await worker(as);
    const member = await listed(ADA);
    const framed = await launchAs(member);
    expect([await gradeOf(member), await stateOf(framed)]).toEqual([null, state]);
    expect(await report(await teaching(), "markDelivery")).toMatchObject({
      assignments: [{ held: 1 }],
    });
    expect(await lmsPlan(await teaching(), "moodle")).toMatchObject({
      held: [{ students: ["Ada Obi"] }],
    });
    expect((await school.teach("exportGrades", { form: "moodle" })).content).not.toMatch(/,0\s/);

    expect([await isOffered(framed), await isOffered(earlier)]).toEqual([true, false]);
    await school.give(framed, earlier);
    expect([await gradeOf(member), await isOffered(framed)]).toEqual([10, false]);
    expect((await student(await earlier.visit(), school.classId)).student.id).toBe(framed.id);
  });

  test("a student who has their earlier work is not joined to a namesake without a question", async () => {
    const { join, launch, launchAs, give } = await open(kind);
    const ada = await launchAs(ADA, { browser: await join("Ada Obi") });
    const namesake = await join("Ada Obi");
    await expect(give(ada, namesake)).rejects.toThrow("added earlier work already");
    expect((await launch(ada.member, { browser: namesake })).path).toMatch(/^\/lti\/confirm\//);
  });

  test("a student whose name is withheld can give the link of an imported row", async () => {
    const { worker, launchAs, give, gradeOf } = await open(kind, "Name\nZed Low");
    const [earlier, framed] = [await worker(""), await launchAs({})];
    await give(framed, earlier);
    expect(await gradeOf(framed.member)).toBe(10);
  });

  test("one who launches once and goes on by link gets no 0, and a guest holds no active student's", async () => {
    const { worker, launchAs, gradeOf } = await open(kind);
    const [ada, bo] = [await launchAs(ADA), await launchAs({ name: "Bo Li" })];
    await bo.submit("name-mismatch");
    pass(MINUTE);
    await worker("Sunshine");
    expect([await gradeOf(ada.member), await gradeOf(bo.member)]).toEqual([null, 0]);
  });

  test("a classmate's 0 is sent once the work has found its student", async () => {
    const { worker, launchAs, gradeOf } = await open(kind);
    const browser = await worker("Ada Obi");
    const bo = await launchAs({ name: "Bo Li" });
    expect(await gradeOf(bo.member)).toBeNull();
    await launchAs(ADA, { browser });
    expect(await gradeOf(bo.member)).toBe(0);
  });

  test("joining under a classmate's name takes no grade from them", async () => {
    const { launchAs, join, gradeOf, teach, stateOf } = await open(kind);
    const ada = await launchAs(ADA);
    await ada.submit(WORKSHOP);
    await gradeOf(ada.member);
    const { id: studentId } = await join("Ada Obi");
    await teach("setJoining", { isOpen: false });
    expect([await gradeOf(ada.member), await stateOf(ada)]).toEqual([10, "unconfirmed"]);
    await teach("renameStudent", { studentId, name: "Guest" });
    expect([await gradeOf(ada.member), await stateOf(ada)]).toEqual([10, "arrived"]);
  });

  test("undoing the match of two namesakes takes the other's mark out of the LMS", async () => {
    const { worker, launchAs, gradeOf, teach } = await open(kind);
    const { id: studentId, member } = await launchAs(ADA, { browser: await worker("Ada Obi") });
    expect(await gradeOf(member)).toBe(10);
    await teach("unlinkFromRoster", { studentId, name: "Ada Obi" });
    await launchAs(member);
    expect(await gradeOf(member)).toBeNull();
  });

  test("a link that is not theirs to give is refused, and moves nothing", async () => {
    const { app, classId, worker, launchAs, give } = await open(kind, "Name\nZed Low");
    const zed = await worker("");
    const [ada, bo] = [await launchAs(ADA), await launchAs({ name: "Bo Li" })];
    const paste = (link) => ada.call("addEarlierWork", { classId, link });
    await expect(paste("https://example.edu/join/abc")).rejects.toThrow("not a personal link");
    await expect(paste("/me/unknown")).rejects.toThrow("has been replaced");
    await expect(give(ada, zed)).rejects.toThrow("does not seem to be yours");
    await expect(give(ada, bo)).rejects.toThrow("does not seem to be yours");
    await expect(give(zed, ada)).rejects.toThrow("from your course in the LMS first");
    expect(await attemptsOf(app.db, ada.id)).toEqual([]);
  });

  test.each([
    ["after", 2 * DAY],
    ["before", MINUTE],
  ])("an erased student who returns %s the due time keeps their grade", async (_, away) => {
    const { launchAs, gradeOf, stateOf, teach, assignmentId } = await open(kind);
    const [ada, bo] = [await launchAs(ADA), await launchAs({ name: "Bo Li" })];
    await ada.submit(WORKSHOP);
    await gradeOf(ada.member);
    await teach("setRemoved", { studentId: ada.id, isRemoved: true });
    await teach("eraseStudent", { studentId: ada.id });
    pass(away);
    const back = await launchAs(ada.member);
    if (away > DAY) await back.submit(WORKSHOP);
    pass(2 * DAY);
    expect([await gradeOf(ada.member), await gradeOf(bo.member)]).toEqual([10, 0]);
    expect(await stateOf(back)).toBe("erased work");
    const mark = { kind: "points", points: 4, reason: "Agreed" };
    await teach("override", { assignmentId, studentId: back.id, ...mark });
    expect(await gradeOf(ada.member)).toBe(4);
  });
});
