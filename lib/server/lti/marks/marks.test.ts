import { describe, expect, it, vi } from "vitest";
import { openExam, QUIZ } from "../../graded/graded.testing";
import { right, scriptedClass, wrong } from "../../gradebook/scripted.testing";
import { openRound, scored } from "../../review/round.testing";
import { onEachDatabase, openSchool, setClock } from "../../school.testing";
import { gradeOverdue } from "../../work/pending";
import { columnsOf, renewColumn } from "../links/columns";
import { DAY, HOUR, linked, MINUTE, pass, queue, SECOND } from "./marks.testing";
import { troubleIn } from "./trouble";

const START = "2030-03-01T10:00:00Z";
const DUE = { due: "2030-03-02T11:00" };
const DUE_AT = "2030-03-02T10:00:00.000Z";

async function homework(kind, mode = "canvas", terms = DUE) {
  setClock(START);
  const school = await linked(await openSchool(kind), mode);
  const column = await school.column(await school.assign({ [QUIZ]: 10 }, terms));
  return { ...school, ...column, ada: await school.seat("Ada") };
}

describe.each(["canvas", "moodle"])("the marks that %s gets", (mode) => {
  it("are those of the gradebook, in each column's own scale", async () => {
    const { ada, run, gradeOf, statusOf, column, assignmentId, override, requests } =
      await homework("sqlite", mode);
    await run();
    expect(requests()).toEqual([]);
    expect((await statusOf(ada)).state).toBe("no mark");

    await ada.submit(QUIZ);
    expect((await statusOf(ada)).state).toBe("waiting");
    await run();
    expect(gradeOf(ada)).toBe(10);
    expect(await statusOf(ada)).toMatchObject({
      state: "arrived",
      arrived: { score: { points: 10, maximum: 10 } },
    });

    const second = await column(assignmentId, 100);
    await override(ada, 12);
    await run();
    expect([gradeOf(ada), second.gradeOf(ada)]).toEqual([12, 120]);
    expect((await statusOf(ada)).state).toBe(mode === "moodle" ? "capped" : "arrived");
  });

  it("become 0 when the deadline passes, and are emptied when they cease", async () => {
    const { ada, run, gradeOf, about, override, statusOf, delivery } = await homework(
      "sqlite",
      mode,
    );
    await run(DAY - MINUTE);
    expect(gradeOf(ada)).toBeUndefined();
    await run(2 * MINUTE + 5 * SECOND);
    expect(gradeOf(ada)).toBe(0);

    const steps = [
      [() => about("extend", ada, { days: 2 }), undefined],
      [() => override(ada, 7), 7],
      [() => override(ada, "withdrawn"), undefined],
      [() => pass(2 * DAY), 0],
      [() => override(ada, "excused"), undefined],
    ];
    for (const [step, grade] of steps) {
      await step();
      await run();
      expect(gradeOf(ada)).toBe(grade);
    }
    expect((await statusOf(ada)).state).toBe("excused");
    expect((await delivery()).problems.shown).toMatchObject([{ status: { state: "excused" } }]);
  });

  it.each(["due", "release"])("say only that it was handed in until %s", async (feedback) => {
    setClock(START);
    const exam = await linked(await openExam("sqlite", { feedback }, DUE), mode);
    const { gradeOf, cellOf, statusOf, override } = await exam.column(exam.assignmentId);
    const [ada, ben] = [await exam.seat("Ada"), await exam.seat("Ben")];
    await exam.handIn(ada);
    await override(ben, 4);
    await exam.run();
    expect(cellOf(ada)).toMatchObject({ gradingProgress: "Pending" });
    expect(exam.requests().map(({ body }) => body.includes("scoreGiven"))).toEqual([false]);
    expect((await statusOf(ada)).state).toBe("held");

    await exam.run(DAY + 2 * MINUTE);
    if (feedback === "release") {
      expect(gradeOf(ada)).toBeUndefined();
      await exam.teach("releaseSolutions", { assignmentId: exam.assignmentId });
      await exam.run();
    }
    expect([gradeOf(ada), gradeOf(ben)]).toEqual([10, 4]);
  });

  it("have the time of the work, which cannot cost a second late penalty", async () => {
    const { ada, seat, run, cellOf, override } = await homework("sqlite", mode);
    const ben = await seat("Ben");
    const timeOf = ({ receivedAt }) => new Date(receivedAt).toISOString();
    const early = await ada.submit(QUIZ);
    pass(DAY + HOUR);
    const late = await ben.submit(QUIZ);
    await run();
    expect(cellOf(ada).submittedAt).toBe(timeOf(early));
    expect(cellOf(ben).submittedAt).toBe(mode === "canvas" ? DUE_AT : timeOf(late));
    await override(ada, 3);
    await run();
    if (mode === "canvas") expect(cellOf(ada)).toMatchObject({ score: 3, submissions: 1 });
  });
});

it("sends the mark that somebody else's review has changed", async () => {
  setClock(START);
  const round = await openRound("sqlite", {}, DUE);
  const { run, tie, column } = await linked(round.school, "moodle");
  const { gradeOf } = await column(round.assignmentId, 100);
  const [ada, ben] = [await tie(await round.enter("Ada")), await round.enter("Ben")];
  await run(2 * DAY);
  const before = gradeOf(ada);
  await ben.review(scored(2));
  await run();
  expect(gradeOf(ada)).not.toBe(before);
  expect(gradeOf(ada)).toBe(await ada.grade());
});

it("sends rulings, their undoing and regrades", async () => {
  setClock(START);
  const school = await scriptedClass("sqlite");
  const { teach, decide, decideTogether } = school;
  const { run, tie, column } = await linked(school, "moodle");
  const { gradeOf } = await column(school.assignmentId);
  const ada = await tie(await school.writer("Ada", "maybe"));
  const ben = await tie(await school.writer("Ben", "ok"));
  async function regrade() {
    school.upgrade((_, id) => (id === "when" ? wrong() : right()));
    await teach("prepareRegrade");
    await teach("applyRegrade", { which: "all" });
  }
  const steps = [
    [() => undefined, [10, 10]],
    [async () => decideTogether((await school.queue()).unsure[0], "fail"), [5, 10]],
    [async () => teach("undoRulings", { batchId: (await school.queue()).decided[0].id }), [10, 10]],
    [() => decide(ada.attempt, "fail"), [5, 10]],
    [regrade, [5, 5]],
  ];
  for (const [step, grades] of steps) {
    await step();
    await run();
    expect([ada, ben].map(gradeOf)).toEqual(grades);
  }
});

it("follows a section's due time, and holds feedback until the last section's", async () => {
  setClock(START);
  const exam = await linked(await openExam("sqlite", { feedback: "due" }, DUE), "canvas");
  const { assignmentId, teach, run } = exam;
  const { gradeOf } = await exam.column(assignmentId);
  const [ada, ben] = [await exam.seat("Ada"), await exam.seat("Ben")];
  const sectionId = await exam.section("Evening", ben);
  await teach("setSectionTimes", { assignmentId, sectionId, due: "2030-03-04T11:00" });
  await exam.handIn(ada);
  await run(3 * DAY - MINUTE);
  expect([gradeOf(ada), gradeOf(ben)]).toEqual([undefined, undefined]);
  await run(3 * MINUTE);
  expect([gradeOf(ada), gradeOf(ben)]).toEqual([10, 0]);
});

it("sends an attempt that is graded later, in a class that has gone quiet", async () => {
  const { app, ada, run, gradeOf } = await homework("sqlite", "canvas", {});
  const { id } = await ada.submit(QUIZ);
  const ungraded = { gradingId: null, score: null, retryAt: Date.now() + DAY };
  await app.db.updateTable("attempt").set(ungraded).where("id", "=", id).execute();
  await app.db.deleteFrom("grading").execute();
  await run(DAY + MINUTE);
  expect(gradeOf(ada)).toBeUndefined();
  await gradeOverdue(app);
  await run();
  expect(gradeOf(ada)).toBe(10);
});

onEachDatabase((kind) => {
  it("empties the marks of another assignment that a column was for", async () => {
    const { app, classId, ada, seat, run, assign, gradeOf } = await homework(kind);
    const ben = await seat("Ben");
    await ada.submit(QUIZ);
    await run(2 * DAY);
    expect([gradeOf(ada), gradeOf(ben)]).toEqual([10, 0]);
    const assignmentId = await assign({ [QUIZ]: 10, "enum-critical": 10 }, { title: "Other" });
    await renewColumn(app.db, (await columnsOf(app.db, classId))[0], { assignmentId });
    await run();
    expect([gradeOf(ada), gradeOf(ben)]).toEqual([5, undefined]);
  });

  it("empties the grade of a student whose row had been claimed by somebody else", async () => {
    const { teach, students, join, tie, run, gradeOf, statusOf, delivery } = await homework(kind);
    await teach("importRoster", { text: "Name,Email\nCy Park,cy@example.edu" });
    const row = await tie((await students()).find(({ identity }) => identity));
    const other = await join("Cy");
    await other.submit(QUIZ);
    await teach("confirmMatches", { pairs: [`${other.id} ${row.id}`] });
    await run();
    expect(gradeOf(row)).toBe(10);
    await teach("unlinkFromRoster", { studentId: other.id, name: "Cy" });
    await run();
    expect([gradeOf(row), (await statusOf(other)).state]).toEqual([undefined, "unknown student"]);
    await run(2 * DAY);
    const { shown } = (await delivery()).problems;
    expect(shown.map(({ status }) => status.state)).toEqual(["unknown student", "never came"]);
  });

  it("leaves the last mark while a better attempt is graded", async () => {
    const { app, ada, run, gradeOf, statusOf } = await homework(kind);
    await run(2 * DAY);
    const { id } = await ada.submit(QUIZ);
    const ungraded = { gradingId: null, score: null };
    await app.db.updateTable("attempt").set(ungraded).where("id", "=", id).execute();
    await run();
    expect([gradeOf(ada), (await statusOf(ada)).state]).toEqual([0, "pending"]);
  });

  it("sends nothing for a test student, an unopened assignment or one without points", async () => {
    const { app, ada, classId, lms, run, teach, assign, column, requests } = await homework(kind);
    await teach("preview");
    const tester = app.db.selectFrom("enrolment").select("id").where("previewOf", "is not", null);
    const { id: enrolmentId } = await tester.executeTakeFirst();
    const row = { enrolmentId, classId, issuer: lms.issuer, subject: "tester" };
    await app.db.insertInto("ltiStudent").values(row).execute();
    const later = await column(
      await assign({ [QUIZ]: 10 }, { title: "B", opens: "2030-04-01T00:00" }),
    );
    const free = await column(await assign({ [QUIZ]: 0 }, { title: "C" }));
    await ada.submit(QUIZ);
    await run(2 * DAY);
    expect(requests()).toHaveLength(1);
    expect((await later.statusOf(ada)).state).toBe("held");
    expect((await free.statusOf(ada)).state).toBe("no points");
    await run(30 * DAY);
    expect(later.gradeOf(ada)).toBe(10);
  });

  it("lists who and what the LMS does not know, and shows assistants their own", async () => {
    const school = await homework(kind);
    const { ada, run, statusOf, delivery, section, assistant } = school;
    const [ben, cy] = [await school.join("Ben"), await school.seat("Cy")];
    await school.assign({ [QUIZ]: 5 }, { title: "Not picked" });
    const ofAda = await assistant("One", await section("A", ada));
    const ofCy = await assistant("Two", await section("C", cy));
    cy.member.status = "Deleted";
    await run(2 * DAY);

    expect((await statusOf(ben)).state).toBe("unknown student");
    const { assignments, problems } = await delivery();
    expect(assignments).toMatchObject([{ arrived: 1, notSent: 2 }, { hasColumn: false }]);
    expect(problems.shown.map(({ student, status }) => [student.name, status.state])).toEqual([
      ["Cy", "failed"],
      ["Ben", "unknown student"],
    ]);
    expect(await troubleIn(await ofAda.marking())).toBeUndefined();
    expect(await troubleIn(await ofCy.marking())).toMatchObject({ failed: 1 });
  });

  it("follows a merge, and empties a cell that is no longer anybody's", async () => {
    const { app, ada, join, teach, run, gradeOf, statusOf } = await homework(kind);
    const typed = await join("Ada O");
    await typed.submit(QUIZ);
    await run(2 * DAY);
    expect(gradeOf(ada)).toBe(0);
    await teach("mergeStudents", { studentId: typed.id, otherId: ada.id });
    await run();
    expect([gradeOf(ada), (await statusOf(typed)).state]).toEqual([10, "arrived"]);

    await app.db.deleteFrom("ltiStudent").execute();
    await run(HOUR);
    expect(gradeOf(ada)).toBeUndefined();
  });

  it("leaves a removed student's grade, and keeps nothing of an erased one", async () => {
    const { app, ada, teach, run, override, gradeOf, trouble } = await homework(kind);
    const setRemoved = (isRemoved) => teach("setRemoved", { studentId: ada.id, isRemoved });
    await override(ada, 5);
    await run();
    ada.member.status = "Deleted";
    await override(ada, 6);
    await run();
    expect(await trouble()).toMatchObject({ failed: 1 });
    await setRemoved(true);
    await run();
    expect([gradeOf(ada), await trouble()]).toEqual([5, undefined]);

    ada.member.status = "Active";
    await setRemoved(false);
    await run();
    expect(gradeOf(ada)).toBe(6);

    await setRemoved(true);
    await teach("eraseStudent", { studentId: ada.id });
    await run();
    for (const table of ["ltiMark", "ltiRevision"])
      expect(await app.db.selectFrom(table).selectAll().execute()).toEqual([]);
    expect(gradeOf(ada)).toBe(6);
  });

  it.each(["deleteAssignment", "unlinkCourse"])("drops what waits after %s", async (name) => {
    const { app, ada, teach, run, assignmentId, requests, trouble } = await homework(kind);
    await ada.submit(QUIZ);
    await queue(app);
    await teach(name, { assignmentId });
    await run();
    expect([requests(), await trouble()]).toEqual([[], undefined]);
  });

  it("reads only new work, sends nothing twice, and leaves a finished class alone", async () => {
    const { app, ada, seat, run, requests, openAnother } = await homework(kind);
    await seat("Ben");
    await run();
    await run();
    const make = vi.spyOn(app.reporter, "make");
    await ada.submit(QUIZ);
    await run();
    await run();
    expect(make.mock.settledResults.map(({ value }) => value.value.students)).toEqual([1]);

    await run(365 * DAY, await openAnother());
    expect(requests()).toHaveLength(2);
    make.mockClear();
    for (let day = 0; day < 29; day++) await run(DAY);
    expect(make).not.toHaveBeenCalled();
  });

  it("does not store a reading that a newer one has overtaken", async () => {
    const { app, ada, run, gradeOf, openAnother, lms } = await homework(kind);
    const other = await openAnother();
    await run(2 * DAY);
    await ada.sync([]);
    await app.db.updateTable("ltiMark").set({ score: "{}" }).execute();
    await app.db.updateTable("ltiSweep").set({ dueAt: 0, restsUntil: 0 }).execute();
    const { make } = app.reporter;
    vi.spyOn(app.reporter, "make").mockImplementationOnce(async (request) => {
      const stale = await make(request);
      await ada.submit(QUIZ);
      await run(SECOND, other);
      return stale;
    });
    await run();
    expect(lms.scores.map(({ scoreGiven }) => scoreGiven > 0)).toEqual([false, true]);
    expect(gradeOf(ada)).toBeGreaterThan(0);
  });

  it("does not store a reading that outlasted its lease and a change back", async () => {
    const { app, ada, run, override, gradeOf, openAnother } = await homework(kind, "canvas", {});
    const other = await openAnother();
    await override(ada, 3);
    await run();
    await override(ada, 5);
    const { make } = app.reporter;
    vi.spyOn(app.reporter, "make").mockImplementationOnce(async (request) => {
      const stale = await make(request);
      await override(ada, 3);
      await run(3 * MINUTE, other);
      return stale;
    });
    await run();
    await run();
    expect(gradeOf(ada)).toBe(3);
  });

  it("goes on after the clock is put back", async () => {
    const { ada, run, override, gradeOf } = await homework(kind);
    await run();
    pass(-HOUR);
    await override(ada, 5);
    await run();
    expect(gradeOf(ada)).toBe(5);
  });

  it("shows a fault of the sweep until it has passed, and a sweep that has stopped", async () => {
    const { app, ada, run, override, trouble, gradeOf } = await homework(kind);
    vi.spyOn(console, "error").mockImplementationOnce(() => undefined);
    vi.spyOn(app.reporter, "make").mockRejectedValueOnce(new Error("Out of memory"));
    await override(ada, 5);
    await run();
    expect(await trouble()).toMatchObject({ fault: "Out of memory" });
    await run(MINUTE);
    expect([gradeOf(ada), await trouble()]).toEqual([5, undefined]);

    await override(ada, 6);
    pass(HOUR);
    expect((await trouble()).fault).toMatch("overdue");
    await queue(app);
    expect(await trouble()).toBeUndefined();
    pass(11 * MINUTE);
    expect((await trouble()).fault).toMatch("overdue");
  });
});
