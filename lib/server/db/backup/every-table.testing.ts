/**
 * Puts rows in every table, for backup.test.ts and e2e/stored/record.ts. A new table needs a step here.
 * No due time is near, so the marks will be the same in any year.
 */
import { invite } from "../../accounts/invitations";
import { Caller } from "../../api/caller";
import { student, teacher } from "../../authority";
import { personalPathsOf, studentsOf } from "../../classes/enrolments";
import { writeOwnExercises } from "../../demo/exercises";
import { takeQuiz } from "../../demo/graded";
import { commentOnWork } from "../../demo/marking";
import { DEMO_TERMS, reviewEachOther, WORKSHOP } from "../../demo/reviews";
import { attemptsBy } from "../../demo/students";
import { assignmentsOf } from "../../assignments/assignment";
import { studentViewOf } from "../../exercises/student-view";
import { queueOf } from "../../gradebook/queue";
import { newId } from "../../ids";
import { clearMatches } from "../../roster/matches";
import { sectionsOf } from "../../sections/sections";
import { attemptsOf } from "../../work/attempts";
import { tryToGrade } from "../../work/pending";
import { fillLtiTables } from "./lti-tables.testing";

export const STAFF = {
  instructor: { email: "head@example.edu", password: "correct horse battery" },
  assistant: { email: "assistant@example.edu", password: "staple battery horse" },
};

const NAMES = ["Alder Finch", "Zoë 李", "Cedar Plover", "Rowan O’Brien"];
const emailOf = (name) => `student${NAMES.indexOf(name)}@example.edu`;
const ROSTER = [
  "Name,Email,Section",
  ...NAMES.map((name, index) => `${name},${emailOf(name)},Group ${1 + (index % 2)}`),
].join("\n");

const lastPartOf = (link) => link.split("/").at(-1);

async function openClass(app) {
  const instructor = new Caller(app);
  const token = lastPartOf(await invite(app.db, { purpose: "invite" }));
  await instructor.call("createAccount", { ...STAFF.instructor, name: "Head", token });
  const { goTo } = await instructor.call("createClass", { name: "Everything", timeZone: "UTC" });
  const classId = lastPartOf(goTo);
  const teach = (name, input = {}) => instructor.call(name, { classId, ...input });
  const teaching = async () => teacher(await instructor.visit(), classId);
  async function assign(terms) {
    await teach("saveAssignment", { lateRule: "accept", ...terms });
    return (await assignmentsOf(app.db, classId)).find(({ title }) => title === terms.title);
  }

  await teach("importRoster", { text: ROSTER });
  const students = [];
  for (const name of NAMES) {
    const browser = new Caller(app);
    await browser.call("join", { key: (await teaching()).group.joinKey, name });
    students.push(Object.assign(browser, { name, email: emailOf(name) }));
  }
  const matches = clearMatches(await studentsOf(await teaching()));
  await teach("confirmMatches", {
    pairs: matches.map((match) => `${match.student.id} ${match.row.id}`),
  });
  for (const browser of students) {
    const studying = async () => student(await browser.visit(), classId);
    Object.assign(browser, { studying, id: (await studying()).student.id });
  }
  return { app, db: app.db, classId, instructor, students, teach, teaching, assign };
}

async function attemptWorkshop({ app, classId }, browser) {
  const visit = await browser.studying();
  const records = attemptsBy(visit.student.name, app.course.exercises.get(WORKSHOP)).map(
    (answer, index) => ({
      v: 1,
      type: "attempt",
      id: newId(),
      at: Date.now() + index,
      exercise: WORKSHOP,
      answer,
      sawSolution: false,
      edition: 1,
    }),
  );
  await browser.call("sync", { classId, owner: visit.owner, since: 0, records });
  const attempts = await attemptsOf(app.db, browser.id);
  await tryToGrade(
    app,
    attempts.filter(({ grading }) => !grading),
  );
}

async function holdWorkshop(school) {
  const { app, classId, instructor, students, teach, teaching, assign } = school;
  const [first, second] = students;
  const { id: assignmentId } = await assign({
    title: "Workshop",
    items: [{ exercise: WORKSHOP, points: 10 }],
    opens: "2020-01-01T09:00",
    due: "2020-02-01T12:00",
    review: DEMO_TERMS,
  });
  for (const browser of students) await attemptWorkshop(school, browser);
  await reviewEachOther(app, classId, students);
  const [{ checkId, wordings }] = (await queueOf(await teaching())).unsure;
  await teach("ruleTogether", { checkId, status: "pass", wordings: [wordings[0].token] });
  await commentOnWork(instructor, first, classId);
  await teach("extend", { assignmentId, studentId: first.id, days: 3 });
  const mark = { kind: "points", points: 7.35, reason: "Agreed" };
  await teach("override", { assignmentId, studentId: second.id, ...mark });
  await first.call("postComment", { classId, lesson: "anatomy", text: "Is the code shown? 🤔" });
  await teach("postComment", { lesson: "anatomy", text: 'No: "only" the {definition}, \\ NULL.' });
  return assignmentId;
}

/** The last student is erased, which leaves the scores that they gave. */
async function answerReviews({ db, classId, students, teach }) {
  const leaver = students.pop();
  const review = await db
    .selectFrom("review")
    .selectAll()
    .where("reviewerId", "!=", leaver.id)
    .where(
      "authorId",
      "in",
      students.map(({ id }) => id),
    )
    .executeTakeFirstOrThrow();
  const author = students.find(({ id }) => id === review.authorId);
  const about = { classId, reviewId: review.id };
  const reply = { point: "misuse", verdict: "disputed", reply: "It asks first." };
  await author.call("respondToPoint", { ...about, ...reply });
  await teach("setReviewHidden", { ...about, isHidden: false });
  await author.call("reportReview", { ...about, reason: "It is about another tool." });
  const score = { percent: 100 / 3, reason: "Between the two" };
  await teach("overridePeerScore", { roundId: review.roundId, studentId: author.id, ...score });
  await teach("setRemoved", { studentId: leaver.id, isRemoved: true });
  await teach("eraseStudent", { studentId: leaver.id });
}

async function assignOwnExercise({ classId, instructor, students, db }) {
  await writeOwnExercises(instructor, classId, students);
  const { exerciseId } = await db.selectFrom("classExercise").selectAll().executeTakeFirstOrThrow();
  await studentViewOf(await students[0].studying(), exerciseId);
  return exerciseId;
}

/** The last student has not opened it. */
async function holdExam({ students, teach, assign }) {
  const questions = [
    { id: "types", kind: "variant", template: "choose-type", points: 2 },
    { id: "pool", kind: "pool", exercises: ["name-mismatch", "enum-critical"], points: 2 },
  ];
  const exam = await assign({
    title: "Exam",
    graded: { questions, maxTries: 2, feedback: "immediate" },
  });
  for (const browser of students.slice(0, -1)) await takeQuiz(browser, exam, Infinity);
  await teach("giveTries", { assignmentId: exam.id, studentId: students[0].id, extraTries: 1 });
  return exam.id;
}

async function addStaff({ app, teach, teaching }, assignmentId) {
  const [{ id: sectionId }] = await sectionsOf(await teaching());
  const times = { opens: "2020-01-02T09:00", due: "2020-02-02T12:00" };
  await teach("setSectionTimes", { sectionId, assignmentId, ...times });
  const post = { role: "assistant", sectionIds: [sectionId] };
  const token = lastPartOf((await teach("inviteTeacher", post)).link);
  await new Caller(app).call("createAccount", { ...STAFF.assistant, name: "Assistant", token });
  await teach("inviteTeacher", { ...post, label: "Next term" });
}

/** Gives its creator's personal link. */
async function openCircle(app) {
  const terms = { title: "Team", name: "Ada", text: '{"name": "ping"}' };
  const { goTo } = await new Caller(app).call("openCircle", terms);
  const [link] = (await personalPathsOf(app.db, lastPartOf(goTo))).values();
  return link;
}

/** Toolwright uses nothing that writes to better-auth's `verification`, so this asks better-auth. */
async function addVerification({ auth }) {
  const { internalAdapter } = await auth.$context;
  const expiresAt = new Date("2999-12-31T23:59:59.999Z");
  await internalAdapter.createVerificationValue({ identifier: "one", value: "1", expiresAt });
}

/** `lms` is a new stand-in, which the caller stops. */
export async function fillEveryTable(app, lms) {
  const school = await openClass(app);
  const { classId, instructor, students } = school;
  const workshopId = await holdWorkshop(school);
  await answerReviews(school);
  const exerciseId = await assignOwnExercise(school);
  const examId = await holdExam(school);
  await addStaff(school, workshopId);
  const lti = await fillLtiTables(school, lms, { account: STAFF.instructor, workshopId, examId });
  const circleLink = await openCircle(app);
  await addVerification(app);
  const [{ id }] = students;
  const personalLink = (await personalPathsOf(app.db, classId, id)).get(id);
  return { classId, instructor, students, examId, exerciseId, personalLink, circleLink, ...lti };
}
