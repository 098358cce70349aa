/**
 * Writes one of everything that this build stores to a new folder, for e2e/upgrade.spec.ts:
 * `npx tsx e2e/stored/record.ts e2e/stored/<name>`. Build first, and run it for each release
 * that changes a format. toolwright.db is written by `backup`, so it is both a database and a backup.
 */
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { chromium, expect } from "@playwright/test";
import { READY_EXPERIMENTS } from "../../lib/lab/ready";
import { storedRecord } from "../../lib/progress/records";
import { BLANK_REVIEW } from "../../lib/review/draft";
import { DEFAULT_TERMS } from "../../lib/review/usual-terms";
import { closeApp, openApp } from "../../lib/server/app";
import { backUp, restore } from "../../lib/server/db/backup";
import { fillEveryTable, STAFF } from "../../lib/server/db/backup/every-table.testing";
import { openDatabase } from "../../lib/server/db/open";
import { settingsFrom } from "../../lib/server/settings";
import { launchOptions } from "../../scripts/find-browser";
import { startMockProvider } from "../../scripts/mock-provider/server";
import { scratchStorage } from "../../scripts/scratch-storage";
import { startServer } from "../../scripts/start-server";
import { startLms } from "../lms";
import {
  button,
  call,
  expectSaved,
  field,
  join,
  openClass,
  solve,
  submit,
} from "../support/classes";
import { downloadedBy } from "../support/downloads";
import { editorOf, enter, openExercise, verdictOf, write } from "../support/exercise";
import { connect } from "../support/lab";
import { storedBy } from "../support/storage";
import { exerciseWithId, exercises } from "../support/test";

const folder = process.argv[2];
const keep = (name, content) => writeFileSync(path.join(folder, name), content);
const asJson = (value) => `${JSON.stringify(value, null, 1)}\n`;
const pathOf = (address) => address.replace(server.url, "");
const database = path.join(folder, "toolwright.db");
const recordedTypes = new Set();

const workshop = exerciseWithId("calendar-event");
const TOOL = workshop.solution.replace("create_event", "add_calendar_event");
const REVIEW = {
  request: "Put lunch at the café in for Friday",
  consequence: "The model guesses an hour that the user never named",
  wording: "Only a time that the user gave. Ask when there is none.",
};

const UNFINISHED_REVIEW = "A review that is half written";

async function recordClass() {
  const [instructor, ...students] = [await person(), await person(), await person()];
  const { classId, joinPath } = await openClass(instructor, server, [workshop.id], {
    due: "2020-01-01T12:00",
    lateRule: "accept",
    review: { ...DEFAULT_TERMS, exercise: workshop.id, hasPractice: false },
  });
  const db = await openDatabase(settingsFrom(server.env));
  const round = await db.selectFrom("round").selectAll().executeTakeFirstOrThrow();
  const place = { classId, roundId: round.id, assignmentId: round.assignmentId };
  for (const [index, student] of students.entries()) {
    await join(student, joinPath, ["Rowan Héron", "Alder Finch"][index]);
    await solve(student, workshop.id, workshop.mistakes[index].answer);
    if (index === 0) await solve(student, workshop.id, TOOL);
    await expectSaved(student);
    await call(student, "shareVersion", { ...place, copy: { text: TOOL, requests: [] } });
  }
  const { reviewId } = await call(students[1], "takeReview", place);
  const scores = { choosing: 3, filling: 2, refusing: 4 };
  const parametersTried = "I tried a long title and an empty one, and both were plain enough";
  const draft = { ...BLANK_REVIEW, ...REVIEW, foundParameter: false, parametersTried, scores };
  expect(await call(students[1], "submitReview", { classId, reviewId, draft })).not.toHaveProperty(
    "gaps",
  );
  await call(students[0], "postComment", {
    classId,
    lesson: "anatomy",
    text: "Is the code ever shown?",
  });
  const [first, second] = await db
    .selectFrom("personalLink")
    .innerJoin("enrolment", "id", "enrolmentId")
    .selectAll()
    .orderBy("joinedAt")
    .execute();
  await call(instructor, "extend", { ...place, studentId: first.id, days: 3 });
  await call(instructor, "override", {
    ...place,
    studentId: second.id,
    kind: "points",
    points: 7.5,
    reason: "Agreed",
  });
  await db.destroy();
  const questions = [{ id: "one", kind: "variant", template: "repair-required", points: 4 }];
  const graded = { questions, maxTries: 2, feedback: "immediate" };
  await call(instructor, "saveAssignment", { classId, title: "Quiz", lateRule: "accept", graded });
  const unsent = await recordUnsent(students[1], classId);

  const grades = await instructor.request.get(`/api/exportGrades?classId=${classId}&form=plain`);
  await backUp(settingsFrom(server.env), database);

  // Work that the server has not had yet.
  const card = await openExercise(students[0], workshop.id);
  await editorOf(card);
  await students[0].context().setOffline(true);
  await write(card, "an unsent draft");
  keep("student-browser.json", await storageOf(students[0]));
  return {
    classId,
    roundId: round.id,
    grades: await grades.text(),
    personalLink: `/me/${first.token}`,
    unsent: { ...unsent, personalLink: `/me/${second.token}` },
  };
}

/** An answer that was handed in offline, a comment that was posted offline, and one being typed. */
async function recordUnsent(page, classId) {
  const [posted, typed] = ["Posted on the train", "Still being typed"];
  const lesson = await page.context().newPage();
  await lesson.goto("/lessons/anatomy");
  await expect(button(lesson, "Post")).toBeEnabled();
  await page.goto(`/class/${classId}`);
  await page.getByRole("link", { name: "Open the questions" }).click();
  const card = page.locator("article.exercise");
  await expect(button(card, "Hand in")).toBeEnabled();
  await write(card, TOOL);
  await expectSaved(page);

  await page.context().setOffline(true);
  await button(card, "Hand in").click();
  await expect(verdictOf(card)).toContainText("Not yet handed in.");
  await submit(lesson, "Post", { "Add a comment": posted });
  await expect(field(lesson, "Add a comment")).toBeEmpty();
  await field(lesson, "Add a comment").fill(typed);
  await expect.poll(() => storedBy(page)).toContain(typed);
  keep("offline-browser.json", await storageOf(page));
  return { quizPath: pathOf(page.url()), posted, typed };
}

/** Adds a second class to the database. No server runs on it meanwhile, so its queues stay full. */
async function recordEveryTable() {
  const { env, discard } = await scratchStorage();
  const settings = settingsFrom(env);
  await restore(settings, database);
  const app = await openApp(settings, path.resolve("dist"));
  const standIn = await startLms();
  try {
    const school = await fillEveryTable(app, standIn);
    const { classId, instructor, examId, exerciseId, personalLink, circleLink } = school;
    const lms = { url: standIn.url, courseTitle: school.course.title, key: school.newestKey };
    const exported = await instructor.call("exportExercises", { exerciseIds: [exerciseId] });
    keep("exercise.yaml", exported.content);
    const { content: grades } = await instructor.call("exportGrades", { classId, form: "plain" });
    rmSync(database);
    await backUp(settings, database);
    return { classId, staff: STAFF, grades, examId, exerciseId, personalLink, circleLink, lms };
  } finally {
    await standIn.stop();
    await closeApp(app);
    await discard();
  }
}

/** What a learner leaves beside their answers: a hint, a confirmed line, a reset and some settings. */
async function recordTraces(page) {
  const unsure = TOOL.replace(/Use it when [^.]*\./, "Use it when the user wants to pencil it in.");
  const card = await solve(page, workshop.id, unsure);
  await card
    .getByRole("checkbox", { name: /mine (says|is)/i })
    .first()
    .check();
  await button(card, "Hint").click();
  await write(card, "a draft that was given up");
  await button(card, "Start over").click();
  await expect.poll(() => storedBy(page)).toContain("set-aside");
  await page.goto("/lessons/descriptions");
  await expect.poll(() => storedBy(page)).toContain('"place"');
  await page.locator(".code-tabs label", { hasText: "Python" }).first().click();
  await expect.poll(() => storedBy(page)).toContain('"language"');
}

/** A session with one question skipped, and the next one open. */
async function recordPractice(page) {
  await page.goto("/practice");
  await button(page, "Start a session").click();
  await button(page, "Skip").click();
  await expect(page.locator(".session-place")).toContainText("Question 2 of");
}

async function recordCourse(page) {
  const oneOfEachKind = new Map(exercises.map((each) => [each.kind, each.id])).set(
    "workshop",
    workshop.id,
  );
  for (const id of oneOfEachKind.values()) await solve(page, id);
  await recordTraces(page);
  const card = await solve(page, workshop.id, TOOL);
  await button(card, "Make a link").click();
  const swapLink = await card.getByLabel("Link for your partner").inputValue();
  const partner = await person();
  await partner.goto(swapLink);
  await enter(partner, { kind: "review" }, { ...REVIEW, parameter: "title" });
  await button(partner, "Finish the review").click();
  const reviewLink = await partner.getByLabel("Link to send back").inputValue();
  await page.goto(reviewLink);
  await expect(page.getByText(REVIEW.request)).toBeVisible();
  await page.goto(swapLink);
  await page.locator('[name="request"]').fill(UNFINISHED_REVIEW);
  await recordPractice(page);
  await page.goto("/progress");
  keep("progress.json", await downloadedBy(page, button(page, "Export")));
  return {
    done: oneOfEachKind.size,
    swapLink: pathOf(swapLink),
    reviewLink: pathOf(reviewLink),
    unfinishedReview: UNFINISHED_REVIEW,
  };
}

async function recordWorkbench(page) {
  await page.goto("/workbench");
  await write(page.locator("main"), TOOL);
  await button(page, "Calls").click();
  await page.getByLabel("Arguments").fill('{"title": "Café"}');
  await button(page, "Should be accepted").click();
  await button(page, "Share").click();
  await button(page, "Make a link").click();
  keep("workbench.json", await downloadedBy(page, button(page, "With tests and settings")));
  return { workbenchLink: pathOf(await field(page, "Link").inputValue()) };
}

async function recordLab(page) {
  const mock = await startMockProvider("chat");
  mock.script = () => ({ text: "A stand-in, and no model." });
  await page.goto("/lab");
  const experiment = {
    ...READY_EXPERIMENTS.weather,
    requests: READY_EXPERIMENTS.weather.requests.slice(0, 2),
    repeats: 1,
  };
  const buffer = Buffer.from(JSON.stringify(experiment));
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "weather.json", mimeType: "text/plain", buffer });
  await connect(page, "litellm", mock);
  await button(page, "Run 6 calls").click();
  await expect(button(page, "All answered")).toBeVisible();
  keep("experiment.json", await downloadedBy(page, button(page, "Download the experiment")));
  await mock.stop();
}

/** Runs in the page. */
function readRecords() {
  return new Promise((resolve) => {
    const opening = indexedDB.open("toolwright");
    opening.addEventListener("success", () => {
      const opened = opening.result;
      const store = opened.transaction("records").objectStore("records");
      const [keys, values] = [store.getAllKeys(), store.getAll()];
      store.transaction.addEventListener("complete", () => {
        opened.close();
        resolve(keys.result.map((key, index) => ({ key, value: values.result[index] })));
      });
    });
  });
}

/** Records are kept as plain JSON, since Playwright's own encoding of some may change. */
async function storageOf(page) {
  const { origins } = await page.context().storageState({ indexedDB: true });
  const [{ localStorage, indexedDB }] = origins;
  const [store] = indexedDB.find(({ name }) => name === "toolwright").stores;
  store.records = await page.evaluate(readRecords);
  for (const { value } of store.records) recordedTypes.add(value.type);
  return asJson({ localStorage, indexedDB });
}

async function person() {
  const page = await (await browser.newContext({ baseURL: server.url })).newPage();
  page.on("dialog", (dialog) => dialog.accept());
  return page;
}

mkdirSync(folder);
const server = await startServer();
const browser = await chromium.launch(launchOptions());
try {
  const learner = await person();
  const expected = {
    tool: JSON.parse(TOOL).name,
    review: REVIEW.request,
    ...(await recordClass()),
    everyTable: await recordEveryTable(),
    ...(await recordCourse(learner)),
    ...(await recordWorkbench(learner)),
  };
  await recordLab(learner);
  keep("learner-browser.json", await storageOf(learner));
  const types = storedRecord.def.options.flatMap(({ shape }) => shape.type.def.values);
  expect(
    types.filter((type) => !recordedTypes.has(type)),
    "No browser has these records",
  ).toEqual([]);
  keep("expected.json", asJson(expected));
} finally {
  await browser.close();
  await server.stop();
}
