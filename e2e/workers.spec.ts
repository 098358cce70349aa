import { readFileSync } from "node:fs";
import { stringify } from "yaml";
import { call, expectSaved, field, join, openClass, rowOf, test } from "./support/classes";
import { buttonOf, cardOf, check, openExercise, verdictOf, write } from "./support/exercise";
import { exercises, exerciseWithId, expect, expectAccessible } from "./support/test";

const workshop = exerciseWithId("calendar-event");
const program = exerciseWithId("validate-and-catch");
const forProviders = exercises.find(({ requirements }) =>
  requirements?.some(({ provider }) => provider),
);

const definition = JSON.parse(workshop.solution);
const inEachSyntax = [
  stringify(definition),
  `tool = ${workshop.solution.replaceAll(": false", ": False").replaceAll(": true", ": True")}`,
  `const tool = ${workshop.solution};`,
  workshop.solution,
];

const title = { type: "string", pattern: "^(a+)+$", default: `${"a".repeat(60)}!` };
const RUNAWAY = JSON.stringify({ parameters: { type: "object", properties: { title } } });
const ENDLESS = "function runCalls() { while (true) 'x'.repeat(1e7).indexOf('y'); }";

test.use({ expectedErrors: /ERR_INTERNET_DISCONNECTED|ERR_FAILED|Failed to fetch/ });

/** Opens the page on plain HTTP with no cache, touches nothing and loses the connection. */
async function openAndDisconnect(page, url, id) {
  await page.context().route("**/workers/**", (route) => route.continue());
  const isStarted = page.waitForEvent("requestfinished", (each) =>
    each.url().endsWith("launcher.js"),
  );
  const loading = new Set();
  page.on("request", (each) => each.url().includes("/_next/") && loading.add(each));
  page.on("requestfinished", (each) => loading.delete(each));
  await page.goto(url);
  const card = cardOf(page, id);
  await expect(buttonOf(card, "Check")).toBeEnabled();
  await isStarted;
  await expect.poll(() => loading.size).toBe(0);
  await page.context().setOffline(true);
  return card;
}

async function expectChecked(card, runaway, rightAnswers) {
  for (const answer of [...rightAnswers, runaway, ...rightAnswers]) {
    await write(card, answer);
    await expect(await check(card)).toContainText(
      answer === runaway ? "Checking was stopped" : "Passed.",
    );
  }
}

const lessonOf = (id) =>
  JSON.parse(readFileSync("dist/outline.json", "utf8")).find((lesson) =>
    lesson.exercises.some((each) => each.id === id),
  ).slug;

for (const [exercise, runaway, rightAnswers] of [
  [workshop, RUNAWAY, inEachSyntax],
  [forProviders, RUNAWAY, [forProviders.solution]],
  [program, ENDLESS, [program.solution]],
]) {
  test(`alone, ${exercise.id} is checked offline, also after a deadline`, async ({
    page,
    baseURL,
  }) => {
    const origin = baseURL.replace("127.0.0.1", "classroom.test");
    const card = await openAndDisconnect(
      page,
      `${origin}/lessons/${lessonOf(exercise.id)}`,
      exercise.id,
    );
    await expectChecked(card, runaway, rightAnswers);
    await buttonOf(card, "Solution").click();
    await expect(card.getByRole("group", { name: "Solution" })).toBeVisible();
  });
}

async function classWith(person, server, exercise) {
  const [instructor, student] = [await person(), await person()];
  const { home, joinPath } = await openClass(instructor, server, [exercise.id]);
  await join(student, joinPath, "Ada");
  async function expectFullMarks() {
    await expectSaved(student);
    await expect(async () => {
      await instructor.goto(`${home}/gradebook`);
      expect(await rowOf(instructor, "Ada").innerText()).toContain("12");
    }).toPass();
  }
  return { instructor, student, expectFullMarks };
}

test("in a class, every syntax is checked offline, also after a deadline, and is sent later", async ({
  person,
  server,
}) => {
  const { student, expectFullMarks } = await classWith(person, server, workshop);
  const card = await openAndDisconnect(student, `/exercises/${workshop.id}`, workshop.id);
  await expectChecked(card, RUNAWAY, inEachSyntax);
  await student.context().setOffline(false);
  await expectFullMarks();
});

test("an answer goes to the class in which Check was pressed, however late its verdict", async ({
  person,
  server,
}) => {
  const { instructor, student, expectFullMarks } = await classWith(person, server, workshop);
  const ownClass = student.url();
  const { goTo } = await call(instructor, "createClass", { name: "Second", timeZone: "UTC" });
  await instructor.goto(goTo);
  await join(student, await field(instructor, "Post this link").inputValue(), "Ada");
  const otherClass = student.url();
  await student.goto(ownClass);
  await expectSaved(student);

  const held = new Promise((hold) => student.route("**/workers/grader.js", hold));
  const card = await openExercise(student, workshop.id);
  await write(card, workshop.solution);
  await buttonOf(card, "Check").click();
  await student.evaluate((url) => window.next.router.push(url), otherClass);
  await expect(student.locator("h1")).toContainText("Second");
  const sent = student.waitForResponse((each) => each.request().postData()?.includes('"attempt"'));
  await (await held).continue();
  await sent;
  await expectFullMarks();
});

/** Makes every grading take two seconds more, which is past the first deadline. */
function slowDown(page) {
  const slowness = `{
    const send = postMessage;
    self.postMessage = (reply) => {
      for (const end = Date.now() + 2000; reply.outcome?.checks && Date.now() < end; );
      send(reply);
    };
  }`;
  const body = slowness + readFileSync("public/workers/grader.js", "utf8");
  return page.route("**/workers/grader.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body }),
  );
}

test("alone on a slow device, a right answer is not blamed, and passes on the next try", async ({
  page,
}) => {
  await slowDown(page);
  const card = await openExercise(page, program.id);
  await write(card, program.solution);
  await expect(await check(card)).toContainText(
    /computer is slow or busy.*more time if you try again/,
  );
  await expect(await check(card)).toHaveText("Passed.");
});

test("in a class on a slow device, a right answer waits for the server, which passes it", async ({
  person,
  server,
}) => {
  const { student, expectFullMarks } = await classWith(person, server, program);
  await slowDown(student);
  await student.route("**/api/sync", (route) => route.abort());
  const card = await openExercise(student, program.id);
  await write(card, program.solution);
  await expect(await check(card)).toContainText("Waiting to be graded.");
  await expect(card.locator(".standing")).toHaveText("Waiting to be graded");
  await expectAccessible(student);

  await student.unroute("**/api/sync");
  await student.evaluate(() => dispatchEvent(new Event("online")));
  await expect(verdictOf(card)).toHaveText("Passed.");
  await expect(card.locator(".standing")).toHaveText("Passed");
  await expectFullMarks();
});
