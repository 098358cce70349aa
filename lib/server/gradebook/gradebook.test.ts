import Papa from "papaparse";
import { expect, test } from "vitest";
import { attemptRecord, onEachDatabase, openSchool, setClock } from "../school.testing";
import { outdatedIn } from "./outdated";
import { queueOf } from "./queue";
import { regradePreview } from "./regrade-preview";

const QUIZ = "name-mismatch";
const WORKSHOP = "calendar-event";
const DUE = { due: "2027-03-24T23:59" };

const exported = async (school, form) =>
  Papa.parse((await school.teach("exportGrades", { form })).content, { skipEmptyLines: true }).data;

function workshopWith({ app }, change) {
  const tool = JSON.parse(app.course.exercises.get(WORKSHOP).solution);
  return JSON.stringify({ ...tool, ...change(tool) });
}

const appeal = (check) => ({
  v: 1,
  type: "dispute",
  id: `${WORKSHOP}/${check}`,
  at: Date.now(),
  exercise: WORKSHOP,
  check,
  stands: true,
  reason: "It does.",
});

onEachDatabase((kind) => {
  test("the best attempt counts, beside the first and whether the solution was open", async () => {
    const school = await openSchool(kind);
    const assignmentId = await school.assign({ [QUIZ]: 4, "enum-critical": 6 });
    const ada = await school.join("Ada");
    await ada.submit(QUIZ, {});
    await ada.submit(QUIZ, undefined, { sawSolution: true });
    await ada.submit(QUIZ, {});
    await ada.submit("enum-critical");
    expect(await school.mark(assignmentId, ada)).toMatchObject({
      grade: 10,
      firstTry: 6,
      sawSolution: true,
    });
  });

  test("a due time and a week's extension hold across the change to summer time", async () => {
    setClock("2027-03-20");
    const school = await openSchool(kind);
    const assignmentId = await school.assign({ [QUIZ]: 10 }, { ...DUE, lateRule: "refuse" });
    const students = [
      await school.join("In time"),
      await school.join("Late"),
      await school.join("No extension"),
    ];
    for (const { id } of students.slice(0, 2))
      await school.teach("extend", { assignmentId, studentId: id, days: 7 });
    for (const [index, time] of [
      "2027-03-31T23:58+02:00",
      "2027-04-01T00:01+02:00",
      "2027-03-25T00:01+01:00",
    ].entries()) {
      setClock(time);
      await students[index].submit(QUIZ);
    }
    expect(
      (await exported(school, "plain")).slice(1).map(([name, grade]) => `${name} ${grade}`),
    ).toEqual(["In time 10", "Late 0", "No extension 0"]);
  });

  test("a forged time changes nothing until the instructor accepts it", async () => {
    setClock("2027-03-26T12:00Z");
    const school = await openSchool(kind);
    const assignmentId = await school.assign({ [QUIZ]: 10 }, DUE);
    const [ada, bo] = [await school.join("Ada"), await school.join("Bo")];
    for (const student of [ada, bo])
      await student.submit(QUIZ, undefined, {
        at: Date.parse("2027-03-24T12:00Z"),
        receivedAt: 0,
        claim: "accepted",
      });
    expect(await school.mark(assignmentId, ada)).toMatchObject({
      grade: 8,
      claimed: 10,
      isLate: true,
    });
    expect((await queueOf(await school.teaching())).claims).toHaveLength(2);

    await school.teach("decideClaim", { assignmentId, studentId: ada.id, claim: "accepted" });
    await school.teach("decideClaim", { assignmentId, studentId: bo.id, claim: "declined" });
    expect([
      (await school.mark(assignmentId, ada)).grade,
      (await school.mark(assignmentId, bo)).grade,
    ]).toEqual([10, 8]);
    expect((await queueOf(await school.teaching())).claims).toEqual([]);
  });

  test("an override needs a reason, and can be withdrawn", async () => {
    const school = await openSchool(kind);
    const assignmentId = await school.assign({ [QUIZ]: 10 });
    const ada = await school.join("Ada");
    await ada.submit(QUIZ);
    const override = (terms) =>
      school.teach("override", { assignmentId, studentId: ada.id, reason: "Why", ...terms });
    await expect(override({ kind: "points", points: "5", reason: " " })).rejects.toThrow(
      "The reason is missing",
    );
    await expect(override({ kind: "points", points: "" })).rejects.toThrow(
      "must be a number from 0 to 20",
    );
    await override({ kind: "points", points: "0" });
    expect(await school.mark(assignmentId, ada)).toMatchObject({ grade: 0, earned: 10 });
    await override({ kind: "withdrawn" });
    expect((await school.mark(assignmentId, ada)).grade).toBe(10);
  });

  test("an upheld appeal raises the mark, closes, and carries over to the same words", async () => {
    const school = await openSchool(kind);
    const assignmentId = await school.assign({ [WORKSHOP]: 12 });
    const ada = await school.join("Ada");
    const description = ({ description: whole }) => whole.replace(/Returns[^.]*\./, "");
    const first = await ada.submit(
      WORKSHOP,
      workshopWith(school, (tool) => ({ name: "tool_1", description: description(tool) })),
    );
    expect(first.grading.failed).toBe("name returns");
    const { revision } = await ada.sync([appeal("returns")]);
    expect((await school.mark(assignmentId, ada)).grade).toBe(10);

    const [{ attemptId, checkId, reason }] = (await queueOf(await school.teaching())).appeals;
    expect(reason).toBe("It does.");
    await school.teach("rule", { attemptId, checkId, status: "pass" });
    expect((await school.mark(assignmentId, ada)).grade).toBe(11);
    expect((await queueOf(await school.teaching())).appeals).toEqual([]);
    expect((await ada.sync([], revision)).records).toContainEqual(
      expect.objectContaining({ type: "dispute", stands: false }),
    );

    await ada.submit(
      WORKSHOP,
      workshopWith(school, (tool) => ({ description: description(tool) })),
    );
    expect((await school.mark(assignmentId, ada)).grade).toBe(12);
  });

  test.each([
    ["all", [0, 10]],
    ["rises", [10, 10]],
  ])("a regrade is previewed, and applying %s gives %o", async (which, grades) => {
    const school = await openSchool(kind);
    const assignmentId = await school.assign({ [QUIZ]: 10 });
    const quiz = school.app.course.exercises.get(QUIZ);
    const wrong = Object.fromEntries(
      quiz.questions.map(({ id, options }) => [id, options.find(({ correct }) => !correct).id]),
    );
    const students = [await school.join("Ada"), await school.join("Bo")];
    await students[0].submit(QUIZ);
    await students[1].submit(QUIZ, wrong);
    const present = () =>
      Promise.all(students.map(async (each) => (await school.mark(assignmentId, each)).grade));
    expect(await outdatedIn(await school.teaching())).toEqual([]);

    const questions = quiz.questions.map((each) => ({
      ...each,
      options: each.options.map((option) => ({ ...option, correct: option.id === wrong[each.id] })),
    }));
    school.app.course.exercises.set(QUIZ, { ...quiz, questions, version: "next" });
    for (let step = { remaining: 1 }; step.remaining > 0;)
      step = await school.teach("prepareRegrade", step);
    expect(
      (await regradePreview(await school.teaching())).changes.map(({ before, after }) => [
        before,
        after,
      ]),
    ).toEqual([
      [10, 0],
      [0, 10],
    ]);
    expect(await present()).toEqual([10, 0]);
    await school.teach("applyRegrade", { which });
    expect(await present()).toEqual(grades);
  });

  test("an assignment keeps its marks when the course loses an exercise", async () => {
    const school = await openSchool(kind);
    const assignmentId = await school.assign({ [QUIZ]: 3 });
    const ada = await school.join("Ada");
    await ada.submit(QUIZ);
    school.app.course.exercises.delete(QUIZ);
    await school.assign({ [QUIZ]: 3 }, { assignmentId, title: "Renamed" });
    expect((await school.mark(assignmentId, ada)).grade).toBe(3);
  });

  test("insight counts students, not attempts, and names none for a projector", async () => {
    const school = await openSchool(kind);
    const assignmentId = await school.assign({ [QUIZ]: 1 });
    await school.teach("importRoster", { text: "Name\nAda Okafor\nDee Absent" });
    const quiz = school.app.course.exercises.get(QUIZ);
    const [question] = quiz.questions;
    const option = question.options.find(({ correct }) => !correct);
    const wrong = { ...quiz.solution, [question.id]: option.id };
    const [ada, bo] = [
      await school.join("Ada Okafor"),
      await school.join("Bo Lind"),
      await school.join("Cy Idle"),
    ];
    await ada.sync([attemptRecord(QUIZ, wrong), attemptRecord(QUIZ, wrong)]);
    await ada.submit(QUIZ);
    await bo.submit(QUIZ, wrong);

    const insight = await school.teach("insight", { assignmentId, withNames: true });
    expect(insight.students).toEqual({ finished: 1, working: 1, notStarted: 1, notJoined: 1 });
    expect(insight.notStarted.map(({ name }) => name)).toEqual(["Cy Idle", "Dee Absent"]);
    expect(insight.hardest).toMatchObject([{ exercise: QUIZ, tried: 2, ever: 2, still: 1 }]);
    expect(insight.wrongOptions).toMatchObject([{ label: option.text, ever: 2, still: 1 }]);
    expect(JSON.stringify(await school.teach("insight", { withNames: false }))).not.toMatch(
      /Okafor|Lind|Idle|Absent/,
    );
  });
});
