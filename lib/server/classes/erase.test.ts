import { readdirSync } from "node:fs";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { difference } from "es-toolkit";
import { expect, test } from "vitest";
import { assignmentsOf } from "../assignments/assignment";
import { Caller } from "../api/caller";
import { student } from "../authority";
import { takeQuiz } from "../demo/graded";
import { DEMO_TERMS, WORKSHOP } from "../demo/reviews";
import { publish, quizText } from "../exercises/library.testing";
import { studentViewOf } from "../exercises/student-view";
import { marksOf } from "../gradebook/gradebook";
import { fixed, QUIZ } from "../graded/graded.testing";
import { noteColumn } from "../lti/links/columns";
import { openLmsSchool, send as request } from "../lti/lti.testing";
import { MINUTE, pass, queue, send } from "../lti/marks/marks.testing";
import { inRound, scored } from "../review/round.testing";
import { onEachDatabase, setClock } from "../school.testing";
import { PARTS } from "./student-file";

/** Every other table must be in `PARTS`, which makes the tests below fill it, export it and erase it. */
const NOT_IN_THE_FILE = {
  "its head": "enrolment",
  "secrets and counts, which erasing deletes":
    "personalLink user session throttle ltiLaunch ltiRevision",
  "about no student": `setting account verification invitation administrator class circle teacher
    assignment round section sectionAssistant sectionTime exercise exerciseVersion classExercise
    ltiKey ltiPlatform ltiDeployment ltiRefusedDeployment ltiCourse ltiAccount ltiRoster ltiColumn
    ltiMissingColumn ltiColumnCheck ltiTicket ltiPause ltiSweep ltiErasure`,
};

/** In her name and email, and in everything that she writes or that is written about her. */
const MARKER = "quillon";
const HER = {
  id: "lms-7f3a9c",
  name: "Zora Quillon",
  email: "quillon@example.edu",
  sourcedId: "S-88412",
};

const tablesIn = async (db) => (await db.introspection.getTables()).map(({ name }) => name);

async function tablesWith(db, traces) {
  const found = [];
  for (const table of await tablesIn(db)) {
    const cells = JSON.stringify(await db.selectFrom(table).selectAll().execute()).toLowerCase();
    if (traces.some((trace) => cells.includes(trace.toLowerCase()))) found.push(table);
  }
  return found;
}

async function deliverMarks(app) {
  pass(MINUTE);
  await queue(app);
  await send(app);
}

async function erase({ teach }, { id: studentId }) {
  await teach("setRemoved", { studentId, isRemoved: true });
  await teach("eraseStudent", { studentId });
}

async function reviewEachOther(school, her, classmates) {
  const { app, classId, teach } = school;
  const roundId = (await assignmentsOf(app.db, classId)).find(({ round }) => round).round.id;
  const { solution } = app.course.exercises.get(WORKSHOP);
  const hers = solution.replace("create_event", `${MARKER}_event`);
  for (const each of [her, ...classmates]) {
    await inRound(each, classId, roundId);
    await each.act("shareVersion", {
      copy: { text: each === her ? hers : solution, requests: [] },
    });
  }
  async function review(author, reviewer, draft) {
    await teach("assignReview", { roundId, authorId: author.id, reviewerId: reviewer.id });
    const { reviewId } = await reviewer.act("takeReview");
    await reviewer.saveReview(reviewId, draft);
    return reviewer.review(scored(3, draft));
  }
  const [bo, leaver] = classmates;
  const words = { comments: { "0:name": `What does ${MARKER} mean in this name?` } };
  const [given, received] = [await review(bo, her, words), await review(her, bo, words)];
  const reply = { point: "misuse", verdict: "disputed", reply: `No, ${MARKER} asks first.` };
  await bo.act("respondToPoint", { reviewId: given, ...reply });
  await bo.act("reportReview", { reviewId: given, reason: "Bo Tern objects." });
  await her.act("respondToPoint", { reviewId: received, ...reply });
  await her.act("reportReview", { reviewId: received, reason: `Unfair to ${MARKER}` });
  await review(her, leaver, {});
  await erase(school, leaver);
  return hers;
}

/** A student who joined by link, was merged with her row from the LMS, and has done everything. */
async function busyStudent(kind) {
  setClock(Date.now());
  const school = await openLmsSchool(kind);
  const { app, classId, teach, lms } = school;
  const { db } = app;
  const { exerciseId } = await publish(school.instructor, quizText());
  const review = { ...DEMO_TERMS, toGive: 2, toGet: 2 };
  const points = { [WORKSHOP]: 10, [exerciseId]: 0 };
  const assignmentId = await school.assign(points, { review, due: "2099-01-01T12:00" });
  const graded = { questions: [fixed(QUIZ)], maxTries: 2, feedback: "immediate" };
  const examId = await school.assign({}, { title: "Exam", graded });

  const typed = await school.join("Quillon Z");
  await typed.call("postComment", { classId, lesson: "anatomy", text: `From ${MARKER}` });
  const her = await school.launchAs(HER);
  await teach("mergeStudents", { studentId: her.id, otherId: typed.id });
  const [bo, leaver] = [await school.launchAs({ name: "Bo Tern" }), await school.join("Leaver")];
  await bo.submit(WORKSHOP);
  const answer = await reviewEachOther(school, her, [bo, leaver]);
  const { id: attemptId, grading } = await her.submit(WORKSHOP, answer);
  await her.sync([{ v: 1, type: "draft", id: WORKSHOP, at: Date.now(), answer }]);
  await studentViewOf(await student(await her.visit(), classId), exerciseId);
  const studying = async () => student(await her.visit(), classId);
  const exam = (await assignmentsOf(db, classId)).find(({ id }) => id === examId);
  await takeQuiz(Object.assign(her, { studying }), exam, Infinity);

  const [about, note] = [{ assignmentId, studentId: her.id }, `Well put, ${MARKER}`];
  const [{ id: checkId }] = JSON.parse(grading.result).checks;
  await teach("rule", { attemptId, checkId, status: "pass", note });
  await teach("commentOnAttempt", { attemptId, text: note });
  await teach("extend", { ...about, days: 2 });
  await teach("override", { ...about, kind: "points", points: 7, reason: note });
  await teach("giveTries", { ...about, assignmentId: examId, extraTries: 1 });
  await school.section("Evening", her, bo);
  const column = lms.addLineItem(school.course, { scoreMaximum: 10 });
  await noteColumn(db, { classId, assignmentId, url: column.url });
  await deliverMarks(app);

  // A launch that has been verified, and that its browser never finished.
  const browser = new Caller(app);
  await request(app, browser, "/lti/launch", await school.signedForm(browser, her.member));
  await teach("setRemoved", { studentId: her.id, isRemoved: true });
  const cellsOf = async (table, cell) =>
    (await db.selectFrom(table).select(cell).where("enrolmentId", "=", her.id).execute()).map(
      (row) => row[cell],
    );
  return { ...school, her, bo, column, cellsOf };
}

onEachDatabase((kind) => {
  test("every table is either in a student's file or known to have no place there", async () => {
    const { app } = await openLmsSchool(kind, { isLinked: false });
    const settled = [
      ...Object.values(PARTS).map(({ table }) => table),
      ...Object.values(NOT_IN_THE_FILE).flatMap((tables) => tables.split(/\s+/)),
    ];
    expect(difference(await tablesIn(app.db), settled)).toEqual([]);
  });

  test("a removed student's file has all that is held, with no classmate and no secret", async () => {
    const school = await busyStudent(kind);
    const { app, her, bo, cellsOf } = school;
    const { content } = await school.teach("exportStudent", { studentId: her.id });
    const file = JSON.parse(content);
    expect(Object.keys(PARTS).filter((name) => file[name].length === 0)).toEqual([]);
    expect(file).toMatchObject({
      student: { name: HER.name, identity: { Email: HER.email } },
      lmsIds: [{ subject: HER.id }],
      sections: [{ section: "Evening" }],
      overrides: [{ assignment: "Homework", points: 7, at: expect.stringMatching(/^20\d\d-/) }],
      marksSentToLms: [{ assignment: "Homework", arrived: { points: 7 } }],
    });
    expect(file.marks).toContainEqual(
      expect.objectContaining({ assignment: "Homework", grade: 7 }),
    );

    const all = async (table, cell) =>
      (await app.db.selectFrom(table).select(cell).execute()).flatMap((row) => row[cell] ?? []);
    const hidden = [
      ...["Bo Tern", bo.id, bo.owner, bo.member.id],
      ...(await cellsOf("personalLink", "token")),
      ...(await all("session", "token")),
      ...(await all("assignment", "secret")),
    ];
    expect(hidden.filter((each) => content.includes(each))).toEqual([]);

    const helper = await school.assistant("Helper");
    for (const name of ["exportStudent", "eraseStudent"])
      await expect(helper.assist(name, { studentId: her.id })).rejects.toThrow("Only instructors");
  }, 60_000);

  test("erasing leaves no trace in any table or file, and no mark moves here or in the LMS", async () => {
    const school = await busyStudent(kind);
    const { app, her, bo, cellsOf, column, teach } = school;
    const traces = [
      ...[MARKER, HER.id, HER.sourcedId],
      ...(await cellsOf("owner", "id")),
      ...(await cellsOf("attempt", "id")),
      ...(await cellsOf("seat", "userId")),
      ...(await cellsOf("personalLink", "token")),
    ];
    async function marksOfBo() {
      const visit = await school.teaching();
      const [row] = (await school.students()).filter(({ id }) => id === bo.id);
      return (await marksOf(visit, row)).map(({ mark }) => [mark.grade, mark.review?.givenAt]);
    }
    const before = await marksOfBo();
    expect(await tablesWith(app.db, traces)).toEqual(
      expect.arrayContaining(
        NOT_IN_THE_FILE["secrets and counts, which erasing deletes"].split(" "),
      ),
    );

    await teach("eraseStudent", { studentId: her.id });
    expect(await tablesWith(app.db, traces)).toEqual([]);
    expect(await marksOfBo()).toEqual(before);
    if (!app.settings.databaseUrl) {
      const { dataFolder } = app.settings;
      // Another process reads them, since closing a file here would drop SQLite's locks on it.
      const files = readdirSync(dataFolder).map((name) => path.join(dataFolder, name));
      const bytes = execFileSync("cat", files, { encoding: "latin1", maxBuffer: 1e8 });
      expect(bytes).toContain("Bo Tern");
      expect(traces.filter((trace) => new RegExp(trace, "i").test(bytes))).toEqual([]);
    }

    await teach("syncRoster");
    await deliverMarks(app);
    expect((await school.students()).find(({ name }) => name === HER.name).joinedAt).toBeNull();
    expect(column.results.get(HER.id).score).toBe(7);
  }, 60_000);
});
