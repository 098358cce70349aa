/**
 * Writes one of everything that this build stores to a new folder, for e2e/upgrade.spec.ts:
 * `npx tsx e2e/stored/record.ts e2e/stored/<name>`. Run it whenever a format changes.
 */
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { chromium, expect } from "@playwright/test";
import { READY_EXPERIMENTS } from "../../lib/lab/ready";
import { BLANK_REVIEW } from "../../lib/review/draft";
import { DEFAULT_TERMS } from "../../lib/review/usual-terms";
import { openDatabase } from "../../lib/server/db/open";
import { settingsFrom } from "../../lib/server/settings";
import { launchOptions } from "../../scripts/find-browser";
import { startMockProvider } from "../../scripts/mock-provider/server";
import { startServer } from "../../scripts/start-server";
import { button, call, expectSaved, field, join, openClass, solve } from "../support/classes";
import { downloadedBy } from "../support/downloads";
import { editorOf, enter, openExercise, write } from "../support/exercise";
import { connect } from "../support/lab";
import { exerciseWithId, exercises } from "../support/test";

const folder = process.argv[2];
const keep = (name, content) => writeFileSync(path.join(folder, name), content);
const asJson = (value) => `${JSON.stringify(value, null, 1)}\n`;
const pathOf = (link) => link.replace(server.url, "");

const workshop = exerciseWithId("calendar-event");
const TOOL = workshop.solution.replace("create_event", "add_calendar_event");
const REVIEW = {
  request: "Put lunch at the café in for Friday",
  consequence: "The model guesses an hour that the user never named",
  wording: "Only a time that the user gave. Ask when there is none.",
};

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

  const grades = await instructor.request.get(`/api/exportGrades?classId=${classId}&form=plain`);
  execFileSync(
    process.execPath,
    ["bin/toolwright.mjs", "backup", path.join(folder, "toolwright.db")],
    { env: server.env },
  );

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
  };
}

async function recordCourse(page) {
  const oneOfEachKind = new Map(exercises.map((each) => [each.kind, each.id])).set(
    "workshop",
    workshop.id,
  );
  for (const id of oneOfEachKind.values()) await solve(page, id);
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
  await page.goto("/progress");
  keep("progress.json", await downloadedBy(page, button(page, "Export")));
  return { done: oneOfEachKind.size, swapLink: pathOf(swapLink), reviewLink: pathOf(reviewLink) };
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

async function storageOf(page) {
  const { origins } = await page.context().storageState({ indexedDB: true });
  const [{ localStorage, indexedDB }] = origins;
  return asJson({ localStorage, indexedDB });
}

mkdirSync(folder);
const server = await startServer();
const browser = await chromium.launch(launchOptions());
const person = async () => (await browser.newContext({ baseURL: server.url })).newPage();
try {
  const learner = await person();
  const expected = {
    tool: JSON.parse(TOOL).name,
    review: REVIEW.request,
    ...(await recordClass()),
    ...(await recordCourse(learner)),
    ...(await recordWorkbench(learner)),
  };
  await recordLab(learner);
  keep("learner-browser.json", await storageOf(learner));
  keep("expected.json", asJson(expected));
} finally {
  await browser.close();
  await server.stop();
}
