import { sql } from "kysely";
import { expect, test } from "vitest";
import { importProgress } from "../../browser/actions";
import { newStore } from "../../browser/device.testing";
import { readProgress } from "../../progress/file";
import { Caller } from "../api/caller";
import { assignmentsOf, fingerprintOf } from "../assignments/assignment";
import { shownTime } from "../assignments/times";
import { suggestedMatches } from "../roster/matches";
import { onEachDatabase, openSchool, tokenIn } from "../school.testing";
import { attemptsOf } from "../work/attempts";
import { MAX_STUDENTS, studentsOf } from "./enrolments";

const ROSTER = "Name,Email\nAda Okafor,ada@example.edu\nBo Lind,bo@example.edu";
const QUIZ = "name-mismatch";
const draft = (answer, at) => ({ v: 1, type: "draft", id: "calendar-event", at, answer });

onEachDatabase((kind) => {
  test("200 students behind one address all join, while guessing codes is slowed", async () => {
    const school = await openSchool(kind);
    const { joinCode, joinKey } = (await school.teaching()).group;
    const browser = () => new Caller(school.app, "10.0.0.1");
    await Promise.all(
      Array.from({ length: 200 }, async (_, index) => {
        const own = browser();
        if (index % 5 === 0) await own.call("findClass", { code: "TYPO" }).catch(() => undefined);
        const { goTo } = await own.call("findClass", {
          code: ` ${joinCode.slice(0, 4)}-${joinCode.slice(4)}`.toLowerCase(),
        });
        await own.call("join", { key: tokenIn(goTo), name: `Student ${index}` });
      }),
    );
    expect(await school.students()).toHaveLength(200);

    const guesses = await Promise.allSettled(
      Array.from({ length: 600 }, (_, index) => browser().call("findClass", { code: `G${index}` })),
    );
    expect(guesses.filter(({ reason }) => reason.status === 429).length).toBeGreaterThanOrEqual(
      100,
    );
    expect(await browser().call("join", { key: joinKey, name: "By link" })).toHaveProperty("goTo");
  });

  test("one address may make as many joins as a class has places", async () => {
    const school = await openSchool(kind);
    const { joinKey: key } = (await school.teaching()).group;
    const join = (name) => new Caller(school.app, "10.0.0.1").call("join", { key, name });
    await join("First");
    await school.app.db
      .updateTable("throttle")
      .set({ count: MAX_STUDENTS - 1 })
      .execute();
    expect(await join("Last")).toHaveProperty("goTo");
    await expect(join("One more")).rejects.toThrow("too many joins from this network");
  });

  test("rotating or closing stops newcomers, and not personal links", async () => {
    const school = await openSchool(kind);
    const ada = await school.join("Ada");
    const { joinCode, joinKey } = (await school.teaching()).group;
    await school.teach("rotateCode");
    await expect(new Caller(school.app).call("findClass", { code: joinCode })).rejects.toThrow(
      "No class has this code",
    );
    await expect(new Caller(school.app).call("join", { key: joinKey, name: "Bo" })).rejects.toThrow(
      "replaced",
    );
    await school.teach("setJoining", { isOpen: false });
    await expect(school.join("Bo")).rejects.toThrow("Joining is closed");
    expect((await school.follow(await school.tokenOf(ada.id))).id).toBe(ada.id);
  });

  test("reissuing ends the old link and every sign-in, and keeps the work", async () => {
    const school = await openSchool(kind);
    const laptop = await school.join("Ada");
    await laptop.submit(QUIZ);
    const oldToken = await school.tokenOf(laptop.id);
    const phone = await school.follow(oldToken);
    await school.teach("reissueLink", { studentId: laptop.id });
    for (const device of [laptop, phone])
      await expect(device.sync([])).rejects.toMatchObject({ status: 404 });
    await expect(school.follow(oldToken)).rejects.toThrow("replaced");
    const { records } = await (await school.follow(await school.tokenOf(laptop.id))).sync([]);
    expect(records.map(({ type }) => type)).toEqual(["attempt", "feedback"]);
  });

  test("a second student cannot use the first one's sign-in", async () => {
    const school = await openSchool(kind);
    const [ada, bo] = [await school.join("Ada"), await school.join("Bo")];
    await expect(
      ada.call("followPersonalLink", { token: await school.tokenOf(bo.id) }),
    ).rejects.toThrow("Ada is signed in");
    await expect(
      ada.call("sync", { classId: school.classId, owner: bo.owner, since: 0, records: [] }),
    ).rejects.toMatchObject({ status: 409 });
  });

  test("typing a name claims no row. An invitation or a confirmation does", async () => {
    const school = await openSchool(kind);
    await school.teach("importRoster", { text: ROSTER });
    const [, boRow] = await school.students();
    const ada = await school.join("okafor, ada");
    await school.follow(await school.tokenOf(boRow.id));
    const states = async () =>
      (await school.students()).map(({ name, identity, joinedAt }) => [
        name,
        identity !== null,
        joinedAt !== null,
      ]);
    expect(await states()).toEqual([
      ["Ada Okafor", true, false],
      ["Bo Lind", true, true],
      ["okafor, ada", false, true],
    ]);

    const [{ student, row }] = suggestedMatches(await school.students());
    const invitation = await school.tokenOf(row.id);
    await school.teach("confirmMatches", { pairs: [`${student.id} ${row.id}`] });
    expect(await states()).toEqual([
      ["Ada Okafor", true, true],
      ["Bo Lind", true, true],
    ]);
    expect((await school.follow(invitation)).id).toBe(ada.id);

    await school.teach("unlinkFromRoster", { studentId: ada.id, name: "Cy", rightful: "later" });
    expect(await states()).toEqual([
      ["Ada Okafor", true, false],
      ["Bo Lind", true, true],
      ["Cy", false, true],
    ]);
    await expect(school.follow(invitation)).rejects.toThrow("replaced");
  });

  test("two students cannot be confirmed as one row, and then neither is", async () => {
    const school = await openSchool(kind);
    await school.teach("importRoster", { text: ROSTER });
    const [row] = await school.students();
    const twins = [await school.join("Ada Okafor"), await school.join("Ada Okafor")];
    await expect(
      school.teach("confirmMatches", { pairs: twins.map(({ id }) => `${id} ${row.id}`) }),
    ).rejects.toThrow("Nothing was confirmed");
    expect(await school.students()).toHaveLength(4);
  });

  test("a merge keeps the attempts, drafts, extension and sign-ins of both", async () => {
    const school = await openSchool(kind);
    const assignmentId = await school.assign(
      { [QUIZ]: 1, "enum-critical": 1 },
      { due: "2040-01-01T12:00" },
    );
    const [laptop, phone] = [await school.join("Ada"), await school.join("Ada O")];
    await laptop.submit(QUIZ);
    await phone.submit("enum-critical");
    await laptop.sync([draft("older", 1)]);
    const { revision } = await phone.sync([draft("newer", 2)]);
    await school.teach("extend", { assignmentId, studentId: phone.id, days: 3 });
    await school.teach("mergeStudents", { studentId: laptop.id, otherId: phone.id });

    expect(await school.students()).toHaveLength(1);
    expect(await school.mark(assignmentId, laptop)).toMatchObject({ grade: 2, extraDays: 3 });
    const { records } = await phone.sync([], revision);
    const answersOf = (wanted) =>
      records.filter(({ type }) => type === wanted).map(({ answer }) => answer);
    expect([answersOf("draft"), answersOf("set-aside"), answersOf("attempt").length]).toEqual([
      ["newer"],
      ["older"],
      2,
    ]);
  });

  test("a merge stops at two different overrides, and keeps the one that is left", async () => {
    const school = await openSchool(kind);
    const assignmentId = await school.assign({ [QUIZ]: 10 });
    const [ada, twin] = [await school.join("Ada"), await school.join("Ada O")];
    const override = ({ id }, terms) =>
      school.teach("override", { assignmentId, studentId: id, reason: "Why", ...terms });
    const mergeThem = () => school.teach("mergeStudents", { studentId: twin.id, otherId: ada.id });
    await override(ada, { kind: "points", points: 9 });
    await override(twin, { kind: "points", points: 3 });
    await expect(mergeThem()).rejects.toThrow("different overrides");
    await override(twin, { kind: "withdrawn" });
    await mergeThem();
    expect((await school.mark(assignmentId, twin)).grade).toBe(9);
  });

  test("an edit from a stale form is refused", async () => {
    const school = await openSchool(kind);
    const assignmentId = await school.assign({ [QUIZ]: 1 });
    const basis = fingerprintOf((await assignmentsOf(school.app.db, school.classId))[0]);
    await school.assign({ [QUIZ]: 1 }, { assignmentId, basis, due: "2040-01-01T12:00" });
    await expect(school.assign({ [QUIZ]: 2 }, { assignmentId, basis })).rejects.toThrow(
      "changed after you opened it",
    );
  });

  test("a removed student is shut out and can be restored with their work", async () => {
    const school = await openSchool(kind);
    const ada = await school.join("Ada");
    await ada.submit(QUIZ);
    await expect(school.teach("eraseStudent", { studentId: ada.id })).rejects.toThrow(
      "Remove the student before",
    );
    await school.teach("setRemoved", { studentId: ada.id, isRemoved: true });
    await expect(ada.sync([])).rejects.toMatchObject({ status: 404 });
    expect(await school.students()).toEqual([]);
    await school.teach("setRemoved", { studentId: ada.id, isRemoved: false });
    expect((await ada.sync([])).records).toHaveLength(2);
  });

  test("a test student is in no list", async () => {
    const school = await openSchool(kind);
    await school.teach("preview");
    await school.teach("preview");
    expect(await school.students()).toEqual([]);
    expect((await school.teach("insight", { withNames: true })).notStarted).toEqual([]);
  });

  test("a copy moves its times by calendar days, and has no students", async () => {
    const school = await openSchool(kind);
    await school.join("Ada");
    await school.assign({ [QUIZ]: 2 }, { title: "One", due: "2027-01-15T23:59" });
    await school.assign(
      { [QUIZ]: 3 },
      { title: "Two", opens: "2027-01-16T08:00", due: "2027-01-22T12:00" },
    );
    const copyId = tokenIn(
      (await school.teach("copyClass", { name: "Next term", firstDue: "2027-04-16" })).goTo,
    );
    const copies = await assignmentsOf(school.app.db, copyId);
    expect(copies.map(({ points, dueAt }) => [points, shownTime(dueAt, "Europe/Berlin")])).toEqual([
      [2, "Fri 16 Apr 2027, 23:59 GMT+2"],
      [3, "Fri 23 Apr 2027, 12:00 GMT+2"],
    ]);
    expect(await studentsOf({ db: school.app.db, group: { id: copyId } })).toEqual([]);
  });

  test("deleting a class leaves no row of it", async () => {
    const school = await openSchool(kind);
    const { db } = school.app;
    await school.teach("importRoster", { text: ROSTER });
    const assignmentId = await school.assign({ [QUIZ]: 1 }, { due: "2040-01-01T12:00" });
    const ada = await school.join("Ada");
    await ada.submit(QUIZ);
    await ada.sync([draft("mine", 1)]);
    await ada.call("postComment", { classId: school.classId, lesson: "anatomy", text: "Hello" });
    await school.teach("extend", { assignmentId, studentId: ada.id, days: 1 });
    await school.teach("override", {
      assignmentId,
      studentId: ada.id,
      kind: "excused",
      reason: "Ill",
    });
    await expect(school.teach("deleteClass", { name: "Tools" })).rejects.toThrow(
      "Nothing was deleted",
    );
    expect(await attemptsOf(db, ada.id)).toHaveLength(1);

    await school.teach("deleteClass", { name: "Tools 101" });
    const filled = [];
    for (const { name } of await db.introspection.getTables())
      if ((await sql`select 1 from ${sql.table(name)} limit 1`.execute(db)).rows.length > 0)
        filled.push(name);
    expect(filled.toSorted()).toEqual(["account", "session", "setting", "throttle", "user"]);
  });

  test("a student's download holds their data, nobody else's, and imports as progress", async () => {
    const school = await openSchool(kind);
    await school.assign({ [QUIZ]: 5 });
    await school.assign({ [QUIZ]: 1 }, { title: "Unopened", opens: "2040-01-01T00:00" });
    const [ada, bo] = [await school.join("Ada"), await school.join("Bo Lind")];
    await ada.submit(QUIZ);
    await bo.call("postComment", { classId: school.classId, lesson: "anatomy", text: "From Bo" });
    const { content } = await ada.call("myData", { classId: school.classId });
    expect(JSON.parse(content).class.marks).toEqual([
      { assignment: "Homework", outOf: 5, grade: 5, isProvisional: false, extraDays: 0 },
    ]);
    expect(content).not.toMatch(/Bo Lind|From Bo/);
    const file = await readProgress(new Blob([content]));
    expect(file.class).toEqual({ name: "Tools 101", student: { name: "Ada" } });
    expect(importProgress(await newStore(), file)).toBe(2);
  });

  test("a name keeps its letters and loses what cannot be printed", async () => {
    const school = await openSchool(kind);
    await school.join("  Zoe\u0308\u0000 \u202e李\n<b> ");
    expect((await school.students())[0].name).toBe("Zoë 李 <b>");
    await expect(school.join(" \u0000 ")).rejects.toThrow("The name is missing");
  });
});
