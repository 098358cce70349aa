import path from "node:path";
import { describe, onTestFinished, vi } from "vitest";
import { DATABASE_KINDS, scratchStorage } from "@/scripts/scratch-storage";
import { invite } from "./accounts/invitations";
import { Caller } from "./api/caller";
import { closeApp, openApp } from "./app";
import { assignmentsOf } from "./assignments/assignment";
import { marker, student, teacher } from "./authority";
import { personalPathsOf, studentIn, studentsOf } from "./classes/enrolments";
import { markOn } from "./gradebook/gradebook";
import { newId } from "./ids";
import { sectionsOf } from "./sections/sections";
import { settingsFrom } from "./settings";
import { attemptsOf } from "./work/attempts";
import { tryToGrade } from "./work/pending";

export const PASSWORD = "correct horse battery";
export const tokenIn = (link) => link.split("/").at(-1);

/** Runs the tests on SQLite, and on PostgreSQL too when TEST_DATABASE_URL is set. */
export const onEachDatabase = (tests) => describe.each(DATABASE_KINDS)("on %s", tests);

export function setClock(time) {
  vi.useFakeTimers({
    toFake: ["Date"],
    now: new Date(time),
    shouldAdvanceTime: true,
    advanceTimeDelta: 1,
  });
  onTestFinished(() => vi.useRealTimers());
}

/** Gives a function that opens one more app on the same empty database, as another process would. */
export async function emptyDatabase(kind, env = {}) {
  const scratch = await scratchStorage(kind);
  const apps = [];
  onTestFinished(async () => {
    await Promise.all(apps.map(closeApp));
    await scratch.discard();
  });
  return async () => {
    const app = await openApp(settingsFrom({ ...scratch.env, ...env }), path.resolve("dist"));
    apps.push(app);
    return app;
  };
}

export async function newInstructor(app, email, link, name = "Instructor") {
  const instructor = new Caller(app);
  const token = tokenIn(link ?? (await invite(app.db, { purpose: "invite" })));
  await instructor.call("createAccount", { token, name, email, password: PASSWORD });
  return instructor;
}

export const attemptRecord = (exercise, answer, more = {}) => ({
  v: 1,
  type: "attempt",
  id: newId(),
  at: Date.now(),
  exercise,
  answer,
  sawSolution: false,
  grading: { exerciseVersion: "", graderVersion: 1, passed: true, score: 1, checks: [] },
  ...more,
});

export async function seated(app, classId, browser) {
  const { owner, student: enrolment } = await student(await browser.visit(), classId);
  const sync = (records, since = 0) => browser.call("sync", { classId, owner, since, records });
  return Object.assign(browser, {
    id: enrolment.id,
    owner,
    sync,
    async submit(exercise, answer = app.course.exercises.get(exercise).solution, more) {
      await sync([attemptRecord(exercise, answer, more)]);
      const visit = await student(await browser.visit(), classId);
      const { id } = visit.student;
      // A busy machine may answer before it has graded.
      await tryToGrade(
        visit,
        (await attemptsOf(app.db, id)).filter(({ grading }) => !grading),
      );
      return (await attemptsOf(app.db, id)).at(-1);
    },
  });
}

/** An instructor with an empty class, and shorthands for what tests do in it. */
export async function openSchool(kind, env) {
  const openAnother = await emptyDatabase(kind, env);
  const app = await openAnother();
  const instructor = await newInstructor(app, "owner@example.edu");
  const { goTo } = await instructor.call("createClass", {
    name: "Tools 101",
    timeZone: "Europe/Berlin",
  });
  const classId = tokenIn(goTo);
  const teaching = async () => teacher(await instructor.visit(), classId);
  const teach = (name, input = {}) => instructor.call(name, { classId, ...input });
  return {
    app,
    openAnother,
    instructor,
    classId,
    teaching,
    teach,
    students: () => studentsOf({ db: app.db, group: { id: classId } }),
    tokenOf: async (id) => tokenIn((await personalPathsOf(app.db, classId, id)).get(id)),
    async join(name, through = app) {
      const browser = new Caller(through);
      await browser.call("join", { key: (await teaching()).group.joinKey, name });
      return seated(through, classId, browser);
    },
    /** Makes a section with these students, and gives its id. */
    async section(name, ...students) {
      await teach("createSection", { name });
      const { id } = (await sectionsOf(await teaching())).find((each) => each.name === name);
      const studentIds = students.map((each) => each.id);
      if (students.length > 0)
        await teach("placeStudents", { sectionId: id, studentIds, how: "add" });
      return id;
    },
    async assistant(name, ...sectionIds) {
      const { link } = await teach("inviteTeacher", { role: "assistant", sectionIds });
      const browser = await newInstructor(app, `${newId()}@example.edu`, link, name);
      return Object.assign(browser, {
        id: (await browser.visit()).account.id,
        marking: async () => marker(await browser.visit(), classId),
        assist: (operation, input = {}) => browser.call(operation, { classId, ...input }),
      });
    },
    async follow(token) {
      const browser = new Caller(app);
      await browser.call("followPersonalLink", { token });
      return seated(app, classId, browser);
    },
    async assign(points, terms = {}) {
      const items = Object.entries(points).map(([exercise, each]) => ({ exercise, points: each }));
      const { title = "Homework" } = terms;
      await teach("saveAssignment", { title, items, lateRule: "deduct", ...terms });
      return (await assignmentsOf(app.db, classId)).find((each) => each.title === title).id;
    },
    async mark(assignmentId, { id }) {
      const visit = await teaching();
      return (await markOn(visit, await studentIn(visit, id), assignmentId)).mark;
    },
  };
}
