import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { CANVAS_RATE_LIMIT } from "@/e2e/lms";
import { QUIZ } from "../../graded/graded.testing";
import { onEachDatabase, openSchool, setClock, tokenIn } from "../../school.testing";
import { publicKeySet } from "../keys";
import { columnCheckOf } from "../links/schedule";
import { DAY, HOUR, linked, MINUTE, pass, queue, SECOND, send } from "./marks.testing";
import { claim, dueColumns, LEASE_MS } from "./queue";
import { MarkSender } from "./sender";

const until = (isSo) => vi.waitUntil(isSo, 30_000);

/** A class whose students have all missed an assignment, so that each has a 0 to be sent. */
async function overdue(kind, { mode = "canvas", size = 1, env } = {}) {
  setClock("2030-03-01T10:00:00Z");
  const school = await linked(await openSchool(kind, env), mode);
  const assignmentId = await school.assign({ [QUIZ]: 10 }, { due: "2030-02-28T10:00" });
  const students = [];
  for (let index = 0; index < size; index++) students.push(await school.seat(`Student ${index}`));
  return { ...school, ...(await school.column(assignmentId)), students, ada: students[0] };
}

describe.each(["canvas", "moodle"])("the queue for %s", (mode) => {
  it("shows no failure for a lost reply, and never repeats a second", async () => {
    const { ada, lms, run, override, requests, statusOf, trouble, gradeOf } = await overdue(
      "sqlite",
      { mode },
    );
    lms.failNext("scores", { losesReply: true });
    await run();
    expect([(await statusOf(ada)).state, await trouble()]).toEqual(["waiting", undefined]);
    await run(3 * SECOND);
    expect((await statusOf(ada)).state).toBe("arrived");

    for (const points of [1, 2, 3]) {
      await override(ada, points);
      await run(50);
    }
    expect(gradeOf(ada)).toBe(3);
    expect(requests().map(({ status }) => status)).toEqual(Array(5).fill(200));
  });

  it("shows a later time in the LMS as a failure only if it lasts", async () => {
    const { ada, run, override, cellOf, statusOf, gradeOf } = await overdue("sqlite", { mode });
    await run();
    Object.assign(cellOf(ada), { score: 9, timestamp: Date.now() + HOUR });
    await override(ada, 5);
    await run();
    expect((await statusOf(ada)).state).toBe("waiting");
    for (let tries = 0; tries < 3; tries++) await run(MINUTE);
    expect((await statusOf(ada)).failure.problem).toBe("timestamp");
    await run(HOUR);
    expect([gradeOf(ada), (await statusOf(ada)).state]).toEqual([5, "arrived"]);
  });

  it("keeps trying a student who is refused, slowly, and holds up nobody", async () => {
    const { ada, students, run, statusOf, gradeOf, requests, trouble } = await overdue("sqlite", {
      mode,
      size: 2,
    });
    ada.member.status = "Deleted";
    await run();
    expect(gradeOf(students[1])).toBe(0);
    expect((await statusOf(ada)).failure).toMatchObject({
      problem: "student",
      message: expect.stringMatching(/not a student|Incorrect score/),
    });
    for (let hours = 0; hours < 48; hours++) await run(HOUR);
    expect(requests().length).toBeLessThan(26);
    ada.member.status = "Active";
    await run(6 * HOUR);
    expect([gradeOf(ada), await trouble()]).toEqual([0, undefined]);
  });
});

describe("the queue", () => {
  it.each([
    [{ status: 429, headers: { "retry-after": "600" } }, 600],
    [CANVAS_RATE_LIMIT, 60],
  ])("waits as long as it is asked to", async (reply, seconds) => {
    const { ada, lms, run, override, requests, gradeOf } = await overdue("sqlite");
    lms.failNext("scores", reply);
    await run();
    await override(ada, 5);
    await run((seconds - 10) * SECOND);
    expect(requests()).toHaveLength(1);
    await run(20 * SECOND);
    expect(gradeOf(ada)).toBe(5);
  });

  it("leaves a teacher's grade in the LMS until every mark is sent again", async () => {
    const { ada, run, cellOf, gradeOf, teach } = await overdue("sqlite");
    await run();
    cellOf(ada).score = 9;
    await teach("resendMarks", { which: "failed" });
    await run(DAY);
    expect(gradeOf(ada)).toBe(9);
    await teach("resendMarks", { which: "all" });
    await run();
    expect(gradeOf(ada)).toBe(0);
  });

  it("asks for the columns to be checked when one is not found", async () => {
    const { app, classId, ada, lms, item, run, statusOf } = await overdue("sqlite");
    lms.deleteLineItem(item);
    await run();
    expect((await statusOf(ada)).failure.problem).toBe("column");
    expect((await columnCheckOf(app.db, classId)).nextAt).toBeLessThanOrEqual(Date.now());
  });

  it.each([
    ["a missing scope", "ltiCourse", { scopes: "[]" }, "no permission"],
    ["a key that cannot be read", "ltiKey", { privateJwk: "{}" }, "server’s log"],
  ])("shows %s as a failure", async (_, table, values, words) => {
    const { app, ada, run, statusOf, trouble } = await overdue("sqlite");
    const logged = vi.spyOn(console, "error").mockImplementation(() => undefined);
    await publicKeySet(app.db);
    await app.db.updateTable(table).set(values).execute();
    await run();
    await run(MINUTE);
    logged.mockRestore();
    expect((await statusOf(ada)).failure.message).toContain(words);
    expect(await trouble()).toMatchObject({ failed: 1 });
  });

  it("sends a mark again that was asked for while it was on its way", async () => {
    const { app, ada, lms, run, requests, about } = await overdue("sqlite");
    const release = lms.hangNext("scores");
    await queue(app);
    const sending = send(app);
    await until(() => requests().length === 1);
    pass(SECOND);
    await about("resendMark", ada);
    release();
    await sending;
    await run();
    expect(requests()).toHaveLength(2);
  });

  it("goes on with one LMS while another hangs", async () => {
    const first = await overdue("sqlite");
    const { app, instructor } = first;
    const { goTo } = await instructor.call("createClass", { name: "Other", timeZone: "UTC" });
    const classId = tokenIn(goTo);
    const second = await linked({ ...first, classId, join: () => first.join("Ben") }, "moodle");
    const ben = await second.seat("Ben");
    await app.db.updateTable("enrolment").set({ classId }).where("id", "=", ben.id).execute();
    const assignmentId = await first.assign(
      { [QUIZ]: 10 },
      { title: "B", due: "2030-02-28T10:00" },
    );
    await app.db
      .updateTable("assignment")
      .set({ classId })
      .where("id", "=", assignmentId)
      .execute();
    const { gradeOf } = await second.column(assignmentId);
    await queue(app);

    const releases = [first, second].map(({ lms }) => lms.hangNext("scores"));
    const sender = new MarkSender(app);
    await sender.start();
    await until(() => first.requests().length + second.requests().length === 2);
    releases[1]();
    await until(() => gradeOf(ben) !== undefined);
    expect([first.gradeOf(first.ada), gradeOf(ben)]).toEqual([undefined, 0]);
    releases[0]();
    await sender.finished();
  });

  it("is not sent by a copy at another address, until an instructor says so", async () => {
    const env = { PUBLIC_URL: "https://course.example.edu" };
    const { app, ada, run, gradeOf, trouble, teach } = await overdue("sqlite", { env });
    await queue(app);
    app.settings.publicUrl = undefined;
    await run();
    expect(gradeOf(ada)).toBeUndefined();
    expect(await trouble()).toMatchObject({ otherSender: env.PUBLIC_URL });
    await teach("sendMarksFromHere");
    await run();
    expect([gradeOf(ada), await trouble()]).toEqual([0, undefined]);
  });

  it("replaces the first server's later marks when a copy takes over", async () => {
    const env = { PUBLIC_URL: "https://course.example.edu" };
    const { app, ada, run, gradeOf, cellOf, teach } = await overdue("sqlite", { env });
    await run();
    cellOf(ada).score = 9;
    app.settings.publicUrl = undefined;
    await teach("sendMarksFromHere");
    await run();
    expect(gradeOf(ada)).toBe(0);
  });

  it("sends each mark once when it is stopped in the middle of a batch", async () => {
    const { app, lms, students, run, requests, gradeOf } = await overdue("sqlite", { size: 25 });
    await queue(app);
    const release = lms.hangNext("scores", { times: 4 });
    const sender = new MarkSender(app);
    await sender.start();
    await until(() => requests().length === 4);
    const stopped = sender.stop();
    release();
    await stopped;
    await sender.start();
    await sender.finished();
    expect(requests()).toHaveLength(4);

    await run();
    expect(students.map(gradeOf)).toEqual(Array(25).fill(0));
    await run(HOUR);
    expect(requests()).toHaveLength(25);
  });
});

onEachDatabase((kind) => {
  it("tries one score at a time on an LMS that is down, and shows them all as failed", async () => {
    const { students, lms, run, requests, trouble, gradeOf, delivery } = await overdue(kind, {
      size: 30,
    });
    lms.failNext("scores", { status: 503, times: Infinity });
    await run();
    expect(requests()).toHaveLength(4);
    for (let tries = 0; tries < 3; tries++) await run(5 * MINUTE);
    expect(requests()).toHaveLength(7);
    expect(await trouble()).toMatchObject({ failed: 30 });
    expect((await delivery("2")).problems).toMatchObject({ page: 2, pages: 2, total: 30 });

    lms.recover();
    await run(5 * MINUTE);
    expect(students.map(gradeOf)).toEqual(Array(30).fill(0));
    expect(await trouble()).toBeUndefined();
  });

  it("holds back only the column that is refused, until it is sent again", async () => {
    const school = await overdue(kind, { size: 6 });
    const { ada, item, run, requests, about, gradeOf, trouble } = school;
    const other = await school.column(school.assignmentId);
    item.isPublished = false;
    await run();
    expect([other.gradeOf(ada), requests().length]).toEqual([0, 6 + 4]);
    expect(await trouble()).toMatchObject({ failed: 6 });
    item.isPublished = true;
    await about("resendMark", ada);
    await run();
    expect(gradeOf(ada)).toBe(0);
    await school.teach("resendMarks", { which: "failed" });
    await run();
    expect(await trouble()).toBeUndefined();
  });

  it("sends each mark once from two processes", async () => {
    const { app, openAnother, students, override, requests } = await overdue(kind, { size: 45 });
    const apps = [app, await openAnother()];
    const run = async () => {
      pass(2 * SECOND);
      await Promise.all(apps.map(queue));
      await Promise.all(apps.map(send));
    };
    await run();
    for (const student of students) await override(student, 5);
    await run();
    await run();
    const sent = requests().map(({ body }) => JSON.parse(body));
    expect(sent.map(({ userId, scoreGiven }) => `${userId} ${scoreGiven}`).sort()).toEqual(
      students.flatMap(({ member }) => [`${member.id} 0`, `${member.id} 5`]).sort(),
    );
  });

  it("takes over from a process that was killed, once its lease is over", async () => {
    const { app, ada, openAnother, run, requests, gradeOf } = await overdue(kind);
    await queue(app);
    await claim(app.db, (await dueColumns(app.db))[0]);
    const other = await openAnother();
    await run(LEASE_MS - 10 * SECOND, other);
    expect(requests()).toEqual([]);
    await run(20 * SECOND, other);
    expect([gradeOf(ada), requests().length]).toEqual([0, 1]);
  });

  it.each([
    ["within", SECOND, [0, 5]],
    ["after", LEASE_MS + SECOND, [5]],
  ])("ends with the newer mark if a request returns %s its lease", async (_, delay, taken) => {
    const { app, ada, lms, openAnother, run, requests, override, statusOf } = await overdue(kind);
    const release = lms.hangNext("scores");
    await queue(app);
    const stalled = send(app);
    await until(() => requests().length === 1);
    await override(ada, 5);
    await run(delay, await openAnother());
    release();
    await stalled;
    await run(HOUR);
    expect(lms.scores.map(({ scoreGiven }) => scoreGiven)).toEqual(taken);
    expect(await statusOf(ada)).toMatchObject({
      state: "arrived",
      arrived: { score: { points: 5 } },
    });
  });

  it.each([
    ["canvas", 1],
    ["moodle", 2],
  ])("leaves %s with our gradebook after any story", async (mode, seed) => {
    const school = await overdue(kind, { mode, size: 4 });
    const { students, lms, run, teach } = school;
    const terms = { title: "Later", due: "2030-03-03T10:00", percentPerDay: 10 };
    const columns = [school, await school.column(await school.assign({ [QUIZ]: 20 }, terms), 20)];
    let app = school.app;
    const events = [
      (student) => student.submit(QUIZ),
      (student, column, number) => column.override(student, number),
      (student, column) => column.override(student, "excused"),
      (student, column) => column.override(student, "withdrawn"),
      (student, column) => column.override(student, "withdrawn"),
      (student, column, days) => column.about("extend", student, { days }),
      (_, __, times) => lms.failNext("scores", { status: 500 + (times % 4), times: times + 1 }),
      () => lms.failNext("scores", { losesReply: true, times: 2 }),
      () => lms.revokeTokens(),
      ({ member }) => (member.status = member.status === "Active" ? "Deleted" : "Active"),
      (_, __, hours) => pass(2 * hours * HOUR),
      () => teach("resendMarks", { which: "failed" }),
      async () => {
        await queue(app);
        for (const column of await dueColumns(app.db)) await claim(app.db, column);
        if (app === school.app) app = await school.openAnother();
      },
    ];
    const step = fc.tuple(
      ...[events, students, columns].map((each) => fc.constantFrom(...each)),
      fc.nat(9),
    );
    const story = fc.sample(step, { seed, numRuns: 120, unbiased: true });
    for (const [index, [event, student, column, number]] of story.entries()) {
      await event(student, column, number);
      await run(number * 700, app);
      if (index % 30 < 29) continue;

      lms.recover();
      for (const { member } of students) member.status = "Active";
      await run(6 * HOUR, app);
      for (const { assignmentId, gradeOf } of columns)
        for (const each of students) {
          const { grade } = await school.mark(assignmentId, each);
          expect(gradeOf(each)).toBe(typeof grade === "number" ? grade : undefined);
        }
      expect(await school.trouble()).toBeUndefined();
    }
    expect(lms.scores.length).toBeGreaterThan(20);
  });
});
