import { expect, test } from "vitest";
import { Caller } from "../api/caller";
import { student } from "../authority";
import { identityOf } from "../classes/enrolments";
import { matchesIn } from "../roster/matches";
import { onEachDatabase } from "../school.testing";
import { attemptsOf } from "../work/attempts";
import { openLmsSchool } from "./lti.testing";
import { enrolmentFor, unmatchedIn } from "./students";

const WORKSHOP = "calendar-event";
const ADA = { subject: "u1", name: "Ada Obi", email: "ada@example.edu", sourcedId: "S1001" };

async function open(kind, mode, roster?) {
  const school = await openLmsSchool(kind, { mode });
  if (roster) await school.teach("importRoster", { text: roster });
  const course = await school.linkedCourse();
  const { db } = school.app;
  const matches = async () => matchesIn(await school.teaching());
  return {
    ...school,
    matches,
    enrol: async (person, ...rest) => (await enrolmentFor(db, course, person, ...rest)).student,
    attempts: async ({ id }) => (await attemptsOf(db, id)).map((each) => each.id),
    async confirm() {
      const pairs = (await matches()).map(({ student, row }) => `${student.id} ${row.id}`);
      await school.teach("confirmMatches", { pairs });
    },
    file: async (form) => (await school.teach("exportGrades", { form })).content,
  };
}

onEachDatabase((kind) => {
  test("launches at once in two processes make one enrolment, with one owner", async () => {
    const school = await open(kind, "strict");
    const [course, other] = [await school.linkedCourse(), await school.openAnother()];
    const all = await Promise.all(
      [school.app, other, school.app, other].map(({ db }) => enrolmentFor(db, course, ADA)),
    );
    expect(new Set(all.map(({ student, owner }) => student.id + owner)).size).toBe(1);
    expect(await school.students()).toHaveLength(1);
  });

  test("an imported row is found by its email or id, and never by a name or Canvas's own number", async () => {
    const { enrol, students } = await open(
      kind,
      "canvas",
      'Student,ID,SIS User ID,Email\n"Obi, Ada",7,0042,\n"Li, Bo",8,,Bo_Li@example.edu\n"Poe, Cy",9,,',
    );
    const [ada, bo, cy] = await students();
    expect((await enrol({ subject: "a", name: "A. Married", sourcedId: "42" })).id).toBe(ada.id);
    expect((await enrol({ subject: "b", name: "Robert Li", email: "bo_li@example.edu" })).id).toBe(
      bo.id,
    );
    expect((await enrol({ subject: "c", name: "Cy Poe", sourcedId: "9" })).id).not.toBe(cy.id);
    expect((await enrol({ subject: "d", name: "Ada Obi", sourcedId: "42" })).id).not.toBe(ada.id);
    expect((await students()).filter(({ name }) => name === "Bo Li")).toHaveLength(1);
  });

  test("a name that was withheld tells students apart, and gives way to the real one", async () => {
    const { enrol, teach } = await open(kind, "strict");
    const [one, two] = [await enrol({ subject: "1" }), await enrol({ subject: "2", name: " " })];
    expect([one.name, two.name]).toEqual(["Student 6B86B273", "Student D4735E3A"]);
    const named = await enrol({ ...ADA, subject: "1" });
    expect([named.name, identityOf(named)]).toEqual([
      "Ada Obi",
      { Name: "Ada Obi", Email: ADA.email, "Student ID": "S1001" },
    ]);
    expect((await enrol({ subject: "1" })).name).toBe("Ada Obi");
    await teach("renameStudent", { studentId: two.id, name: "Bo (evening)" });
    expect((await enrol({ subject: "2", name: "Bo Li" })).name).toBe("Bo (evening)");
  });

  test("details that a student can edit open nobody's work, and the instructor confirms instead", async () => {
    const school = await open(
      kind,
      "moodle",
      "Name,Email,ID number\nAda Obi,ada@example.edu,S1001\nBo Li,bo@example.edu,S2",
    );
    const [row, free] = await school.students();
    const ada = await school.follow(await school.tokenOf(row.id));
    const attempt = await ada.submit(WORKSHOP);

    const eve = await school.enrol({ subject: "e", name: "Eve Low", email: "bo@example.edu" });
    expect(eve.id).not.toBe(free.id);
    await school.teach("setRemoved", { studentId: eve.id, isRemoved: true });
    const launched = await school.launchAs(ADA);
    expect(await school.attempts(launched)).toEqual([]);
    expect(await school.matches()).toMatchObject([
      { student: { id: row.id }, row: { id: launched.id }, isClear: true },
    ]);
    await school.confirm();
    expect(await school.attempts(await school.launchAs(launched.member))).toEqual([attempt.id]);
    expect(await school.matches()).toEqual([]);
  });

  test("a browser that is signed in to the row needs no confirming", async () => {
    const school = await open(kind, "moodle", "Name,Email\nAda Obi,ada@example.edu");
    const [row] = await school.students();
    const browser = await school.follow(await school.tokenOf(row.id));
    expect((await school.launchAs(ADA, { browser })).id).toBe(row.id);
  });

  test("somebody who typed a name is in an export, and keeps their work when confirmed after launching", async () => {
    const school = await open(kind, "moodle");
    await school.assign({ [WORKSHOP]: 10 });
    const typed = await school.join("Ada Obi");
    const attempt = await typed.submit(WORKSHOP);
    const { member } = await school.launchAs(ADA);
    expect(await unmatchedIn(school.app.db, school.classId)).toBe(1);
    expect(await school.file("unconfirmed")).toContain("Ada Obi,10");

    await school.confirm();
    expect(await school.attempts(await school.launchAs(member))).toEqual([attempt.id]);
    expect(await school.file("plain")).toContain("Ada Obi,ada@example.edu,S1001,10");
    expect(await school.file("moodle")).toContain("ada@example.edu,Ada Obi,100");
    expect(await unmatchedIn(school.app.db, school.classId)).toBe(0);
  });

  test("undoing a wrong match gives each their own work, and ends the seat of the LMS's student", async () => {
    const school = await open(kind, "strict");
    const zed = await school.join("Zed");
    const his = await zed.submit(WORKSHOP);
    const row = await school.enrol({ ...ADA, subject: "ada" });
    await school.teach("mergeStudents", { studentId: zed.id, otherId: row.id });
    const ada = await school.launchAs({ ...ADA, id: "ada" });
    const hers = await ada.submit(WORKSHOP, "{}");
    expect(ada.id).toBe(zed.id);

    await school.teach("unlinkFromRoster", { studentId: zed.id, name: "Zed" });
    await expect(student(await ada.visit(), school.classId)).rejects.toThrow("no such class");
    expect((await student(await zed.visit(), school.classId)).student.name).toBe("Zed");
    const again = await school.launchAs(ada.member, { browser: ada });
    expect([await school.attempts(zed), await school.attempts(again)]).toEqual([
      [his.id],
      [hers.id],
    ]);
  });

  test("a student who wrongly took a shared browser's seat for theirs keeps no seat on it", async () => {
    const school = await open(kind, "strict");
    const browser = await school.join("Zed");
    const his = await browser.submit(WORKSHOP);
    const { state } = await school.launch(school.lms.addMember(school.course, ADA), { browser });
    await browser.call("confirmLaunch", { state, isSamePerson: "yes" });
    const [both] = await school.students();

    await school.teach("unlinkFromRoster", { studentId: both.id, name: "Zed" });
    await expect(student(await browser.visit(), school.classId)).rejects.toThrow("no such class");
    expect(await Promise.all((await school.students()).map(school.attempts))).toEqual([
      [],
      [his.id],
    ]);
  });

  test("a wrong imported row can be freed, and two people of the LMS cannot be merged", async () => {
    const school = await open(kind, "moodle", "Name,Email,Username\nAda Obi,ada@example.edu,obi");
    const eve = await school.launchAs({ name: "Eve Obi", email: ADA.email });
    const attempt = await eve.submit(WORKSHOP);
    await school.teach("unlinkFromRoster", { studentId: eve.id, name: "Eve Obi" });
    const ada = await school.enrol(ADA);
    expect([identityOf(ada).Username, await school.attempts(ada)]).toEqual(["obi", []]);
    expect(
      await school.attempts(await school.launchAs(eve.member, { browser: new Caller(school.app) })),
    ).toEqual([attempt.id]);
    await expect(
      school.teach("mergeStudents", { studentId: ada.id, otherId: eve.id }),
    ).rejects.toThrow("different people in the LMS");
  });

  test.each([
    ["canvas", 'Student,ID,SIS User ID,Section\n"Obi, Adaeze",7,S1001,A\n"Li, Bo",8,,A'],
    [
      "moodle",
      "First name,Last name,ID number,Email address\nAdaeze,Obi,,ada@example.edu\nBo,Li,,",
    ],
  ])("a later file from %s finds the LMS's rows", async (mode, text) => {
    const { enrol, teach, students } = await open(kind, mode);
    const ids = [(await enrol(ADA)).id, (await enrol({ subject: "b", name: "Bo Li" })).id];
    await teach("importRoster", { text });
    expect((await students()).map(({ id }) => id)).toEqual(ids);
  });

  test("another list's ID never becomes the number by which Canvas gives grades", async () => {
    const { enrol, teach, file } = await open(kind, "canvas");
    await enrol(ADA);
    await teach("importRoster", { text: "Name,ID,Email\nAda Obi,17,ada@example.edu" });
    expect(await file("canvas")).toContain("Ada Obi,,S1001");
  });
});
