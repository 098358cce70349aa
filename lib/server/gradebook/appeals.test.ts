import { expect, test } from "vitest";
import { graded } from "../../exercises/result";
import { disputeId } from "../../progress/disputes";
import { versionAfter } from "../../progress/versions";
import { roundPoints } from "../assignments/assignment";
import { attemptRecord, onEachDatabase, openSchool, setClock } from "../school.testing";
import { attemptsOf } from "../work/attempts";
import { rulingsOn } from "./history";
import { queueOf } from "./queue";
import { right, wrong } from "./scripted.testing";

const PARKING = "describe-extend-parking";
const QUIZ = "name-mismatch";
const DUE = { due: "2027-03-24T23:59" };

const WHAT = "Adds one hour to a parking session.";
const RETURNS = "Returns the new end time.";
const WHEN = "Use it when a driver wants to stay longer.";
const MISREAD = "A car must already be parked and paid up.";

/** Stands in for the grader, and never sees that a description says when not to use the tool. */
async function misreading(_student, _task, _exercise, answer) {
  return graded([
    { id: "returns", ...(answer.includes(RETURNS) ? right() : wrong("Nothing comes back.")) },
    { id: "when-not", ...wrong("Nothing says when not to use it.") },
  ]);
}

async function parkingClass(kind, terms) {
  const school = await openSchool(kind);
  school.app.pool.run = misreading;
  const assignmentId = await school.assign({ [PARKING]: 10 }, terms);
  const ada = await school.join("Ada");
  const solution = JSON.parse(school.app.course.exercises.get(PARKING).solution);
  const answerWith = (...sentences) =>
    JSON.stringify({ ...solution, description: sentences.join(" ") });
  const probe = await (await school.join("Bo")).submit(PARKING, answerWith(WHAT, RETURNS, WHEN));
  const check = probe.grading.failed;
  const dispute = { v: 1, type: "dispute", exercise: PARKING, check, stands: true };
  return {
    ...school,
    ada,
    check,
    answerWith,
    /** The mark of an answer that fails one line. */
    oneWrong: roundPoints(probe.score * 10),
    write: (...sentences) => ada.submit(PARKING, answerWith(...sentences)),
    appeal: ({ clientId: attempt }, reason) =>
      ada.sync([
        { ...dispute, id: disputeId(PARKING, check, attempt), at: Date.now(), attempt, reason },
      ]),
    appealUnnamed: (at) => ada.sync([{ ...dispute, id: `${PARKING}/${check}`, at }]),
    waiting: async () => (await queueOf(await school.teaching())).appeals,
    decide: ({ id }, status, note) =>
      school.teach("rule", { attemptId: id, checkId: check, status, note }),
    grade: async () => (await school.mark(assignmentId, ada)).grade,
    notes: async () => (await rulingsOn(await school.teaching(), ada)).map(({ note }) => note),
  };
}

onEachDatabase((kind) => {
  test("a second appeal shows its own attempt, and leaves the first decision as it was", async () => {
    const { write, appeal, waiting, decide, grade, notes, oneWrong } = await parkingClass(kind);
    const first = await write(WHAT, RETURNS, WHEN);
    await appeal(first, "It is implied.");
    await decide(first, "fail", "It is not there.");
    const second = await write(WHAT, WHEN, MISREAD);
    await appeal(second, "The last sentence.");
    expect(await waiting()).toMatchObject([{ attemptId: second.id, reason: "The last sentence." }]);

    await decide(second, "pass", "Fair.");
    expect([await grade(), await waiting()]).toEqual([oneWrong, []]);
    expect(await notes()).toEqual(["It is not there.", "Fair."]);
    expect((await write(WHAT, RETURNS, WHEN)).passed).toBe(0);
    expect((await write(WHAT, RETURNS, WHEN, MISREAD)).passed).toBe(1);
  });

  test("a reason that is edited in a stale tab does not reopen a decided appeal", async () => {
    const { ada, check, write, waiting, decide } = await parkingClass(kind);
    const first = await write(WHAT, RETURNS, WHEN);
    const id = disputeId(PARKING, check, first.clientId);
    const appeal = { v: 1, type: "dispute", id, exercise: PARKING, check, attempt: first.clientId };
    const made = { ...appeal, stands: true, reason: "It is", at: 1000, writer: "tab" };
    await ada.sync([made]);
    await decide(first, "fail");
    const { records } = await ada.sync([{ ...made, reason: "It is implied.", at: 2000 }]);
    expect(await waiting()).toEqual([]);

    const closed = records.find((record) => record.id === id);
    await ada.sync([{ ...closed, stands: true, ...versionAfter([closed], "tab") }]);
    expect(await waiting()).toMatchObject([{ reason: "It is implied." }]);
  });

  test("an appeal stays with the attempt that was on time", async () => {
    setClock("2027-03-20");
    const { write, appeal, waiting, decide, grade } = await parkingClass(kind, DUE);
    const onTime = await write(WHAT, RETURNS, WHEN, MISREAD);
    await appeal(onTime);
    setClock("2027-03-26");
    await write(WHAT, RETURNS, WHEN);
    expect(await waiting()).toMatchObject([{ attemptId: onTime.id }]);
    await decide(onTime, "pass");
    expect(await grade()).toBe(10);
  });

  test("a won appeal reaches the same answer that was handed in earlier", async () => {
    setClock("2027-03-20");
    const { write, decide, grade } = await parkingClass(kind, DUE);
    await write(WHAT, RETURNS, WHEN, MISREAD);
    setClock("2027-03-26");
    await decide(await write(WHAT, RETURNS, WHEN, MISREAD), "pass");
    expect(await grade()).toBe(10);
  });

  test("refusing one attempt again takes back neither a won appeal nor the note", async () => {
    const { write, decide, grade, notes } = await parkingClass(kind);
    const first = await write(WHAT, RETURNS, WHEN);
    await decide(first, "fail", "It is not there.");
    await decide(await write(WHAT, RETURNS, WHEN, MISREAD), "pass", "Fair.");
    await decide(first, "fail");
    expect([await grade(), (await notes()).toSorted()]).toEqual([
      10,
      ["Fair.", "It is not there."],
    ]);
  });

  test("deciding one appeal leaves another on the same line waiting", async () => {
    const { write, appeal, waiting, decide } = await parkingClass(kind);
    const attempts = [await write(WHAT, RETURNS, WHEN), await write(WHAT, RETURNS, WHEN, MISREAD)];
    for (const attempt of attempts) await appeal(attempt);
    await decide(attempts[0], "fail");
    expect(await waiting()).toMatchObject([{ attemptId: attempts[1].id }]);
  });

  test("an appeal that names no attempt is about the one that was shown when it was made", async () => {
    setClock("2027-03-20");
    const { write, appealUnnamed, waiting } = await parkingClass(kind);
    await write(WHAT, RETURNS, WHEN);
    setClock("2027-03-21");
    const shown = await write(WHAT, WHEN, MISREAD);
    setClock("2027-03-23");
    await write(WHAT, WHEN, RETURNS);
    await appealUnnamed(Date.parse("2027-03-22"));
    expect(await waiting()).toMatchObject([{ attemptId: shown.id }]);
  });

  test("the answer that stores an attempt brings the server's verdict, or says to ask again", async () => {
    const { ada, write, decide, answerWith } = await parkingClass(kind);
    await decide(await write(WHAT, RETURNS, WHEN, MISREAD), "pass");
    const { revision } = await ada.sync([]);
    const sent = attemptRecord(PARKING, answerWith(WHAT, WHEN, RETURNS, MISREAD));
    let synced = await ada.sync([sent], revision);
    while (synced.isGrading) synced = await ada.sync([], revision);
    expect(synced.records).toMatchObject([
      { type: "attempt", id: sent.id, grading: { passed: true } },
      { type: "feedback", attempt: sent.id, result: { passed: true } },
    ]);
  });

  test("a late pass that earns nothing is still a pass", async () => {
    setClock("2027-03-26");
    const school = await openSchool(kind);
    const assignmentId = await school.assign({ [QUIZ]: 10 }, { ...DUE, lateRule: "refuse" });
    const ada = await school.join("Ada");
    await ada.submit(QUIZ, {});
    await ada.submit(QUIZ);
    expect(await school.mark(assignmentId, ada)).toMatchObject({
      grade: 0,
      items: [{ best: { score: 1 }, pass: "late", isLate: true }],
    });
  });

  test("only the final mark is rounded", async () => {
    const school = await openSchool(kind);
    const { id, solution, questions } = [...school.app.course.exercises.values()].find(
      (each) => each.kind === "choice" && each.questions.length === 3,
    );
    const assignmentId = await school.assign({ [id]: 1000 });
    const ada = await school.join("Ada");
    await ada.submit(id, { ...solution, [questions[2].id]: "" });
    expect((await school.mark(assignmentId, ada)).grade).toBe(666.67);
  });

  test.each(["first", "second"])(
    "a merge into the %s enrolment keeps the copy of an attempt that was on time",
    async (kept) => {
      setClock("2027-03-20");
      const school = await openSchool(kind);
      const assignmentId = await school.assign({ [QUIZ]: 10 }, { ...DUE, lateRule: "refuse" });
      const both = [await school.join("Ada"), await school.join("Ada")];
      const { clientId: id, claimedAt: at } = await both[0].submit(QUIZ);
      setClock("2027-03-26");
      await both[1].submit(QUIZ, undefined, { id, at });
      const [student, other] = kept === "first" ? both : both.toReversed();
      await school.teach("mergeStudents", { studentId: student.id, otherId: other.id });
      expect((await school.mark(assignmentId, student)).grade).toBe(10);
      expect(await attemptsOf(school.app.db, student.id)).toHaveLength(1);
    },
  );

  test("a merge keeps a ruling that was made on the later copy", async () => {
    const { ada, join, teach, write, decide, grade } = await parkingClass(kind);
    const { clientId: id, answer } = await write(WHAT, RETURNS, WHEN, MISREAD);
    const again = await join("Ada");
    await decide(await again.submit(PARKING, JSON.parse(answer), { id }), "pass");
    await teach("mergeStudents", { studentId: ada.id, otherId: again.id });
    expect(await grade()).toBe(10);
  });
});

test.each([
  [1.005, 1.01],
  [8.325, 8.33],
  [2 / 3, 0.67],
])("%d points round to %d", (points, rounded) => {
  expect(roundPoints(points)).toBe(rounded);
});
