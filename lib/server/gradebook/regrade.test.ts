import { expect, test } from "vitest";
import { disputeId } from "../../progress/disputes";
import { attemptRecord, onEachDatabase } from "../school.testing";
import { gradeOverdue } from "../work/pending";
import { regradePreview } from "./regrade-preview";
import { right, scriptedClass, unsure, WORKSHOP, wrong } from "./scripted.testing";

/** A new grader, which words everything anew and judges only the line `when` otherwise. */
const judging = (verdict) => (words, id) => (id === "when" ? verdict(words) : right("Fine."));

async function regradedClass(kind) {
  const school = await scriptedClass(kind);
  const preview = async () => regradePreview(await school.teaching());
  async function prepare() {
    for (let step = { remaining: 1 }; step.remaining > 0;)
      step = await school.teach("prepareRegrade", step);
    return preview();
  }
  const apply = ({ digest }, which = "all") =>
    school.teach("applyRegrade", { which, previewed: digest });
  return { ...school, preview, prepare, apply };
}

onEachDatabase((kind) => {
  test("nothing moves before the preview is confirmed, which says who, how far and why", async () => {
    const { app, writer, upgrade, prepare, apply, grades, queue } = await regradedClass(kind);
    const students = [await writer("Ada", "ok"), await writer("Bo", "bad")];
    upgrade(
      judging((words) => (words === "ok" ? wrong("It sends cancelling here.") : unsure(words))),
    );
    const { clientId: id, answer } = students[0].attempt;
    await students[0].sync([attemptRecord(WORKSHOP, JSON.parse(answer), { id })]);
    await gradeOverdue(app);
    const preview = await prepare();
    expect([await grades(...students), (await queue()).unsure]).toEqual([["10", "5"], []]);
    expect(preview).toMatchObject({
      turningProvisional: 1,
      changes: [
        {
          student: { name: "Ada" },
          before: 10,
          after: 5,
          afterRises: 10,
          reasons: [
            { checkId: "when", from: "pass", to: "fail", message: "It sends cancelling here." },
          ],
        },
        { before: 5, after: 10, reasons: [{ from: "fail", to: "unsure" }] },
      ],
    });
    await apply(preview);
    expect(await grades(...students)).toEqual(["5", "10?"]);
  });

  test("a preview that is out of date is not applied", async () => {
    const { writer, write, upgrade, prepare, preview, apply, grades } = await regradedClass(kind);
    const students = [await writer("Ada", "ok"), await writer("Bo", "ok")];
    upgrade(judging((words) => (words === "ok" ? wrong() : right())));
    const seen = await prepare();
    await write(students[0], "better");
    await expect(apply(seen)).rejects.toMatchObject({ status: 409 });
    expect(await grades(...students)).toEqual(["10", "10"]);
    await apply(await preview());
    expect(await grades(...students)).toEqual(["10", "5"]);
  });

  test("what was prepared for an earlier upgrade is neither shown nor applied", async () => {
    const { writer, upgrade, prepare, preview, apply, grades } = await regradedClass(kind);
    const ada = await writer("Ada", "ok");
    upgrade(() => wrong());
    await prepare();
    upgrade(() => right(), "later");
    expect(await preview()).toMatchObject({ outdated: 1, prepared: 0, changes: [] });
    await apply(await preview());
    expect(await grades(ada)).toEqual(["10"]);
  });

  test("a removed student, whom no preview shows, is not regraded", async () => {
    const { writer, upgrade, prepare, apply, grades, teach } = await regradedClass(kind);
    const ada = await writer("Ada", "ok");
    upgrade(() => wrong());
    await prepare();
    await teach("setRemoved", { studentId: ada.id, isRemoved: true });
    await apply(await prepare());
    await teach("setRemoved", { studentId: ada.id, isRemoved: false });
    expect([await grades(ada), (await prepare()).changes.length]).toEqual([["10"], 1]);
  });

  test.each([
    ["a won appeal", "bad", "pass", () => wrong("Other words."), "10"],
    ["a line counted as right", "plans", "pass", unsure, "10"],
    ["a line counted as wrong", "plans", "fail", () => right("Other words."), "5"],
    ["no ruling over a validator", "bad", "pass", () => ({ ...wrong(), disputable: false }), "5"],
  ])(
    "a regrade keeps %s, also where it was carried over",
    async (_, words, status, verdict, grade) => {
      const { writer, write, decide, upgrade, prepare, apply, grades } = await regradedClass(kind);
      const ada = await writer("Ada", words, "bad");
      await decide(ada.attempt, status);
      await write(ada, words);
      upgrade((each, id) => (id === "when" ? verdict(each) : each === "ok" ? right() : wrong()));
      await apply(await prepare());
      expect(await grades(ada)).toEqual([grade]);
      await decide(ada.attempt, status === "pass" ? "fail" : "pass");
      expect(await grades(ada)).toEqual([status === "pass" ? "5" : "10"]);
    },
  );

  test("a line that was counted as wrong does not taint the praise of a later one", async () => {
    const { writer, write, decide, upgrade, prepare, apply, grades } = await regradedClass(kind);
    const ada = await writer("Ada", "plans");
    await decide(ada.attempt, "fail");
    upgrade(() => right());
    await apply(await prepare());
    await write(ada, "plans");
    expect(await grades(ada)).toEqual(["5"]);
    await write(ada, "new events");
    expect(await grades(ada)).toEqual(["10"]);
  });

  test("a ruling that is made after the preview is not lost to it", async () => {
    const { writer, decide, upgrade, prepare, apply, grades } = await regradedClass(kind);
    const ada = await writer("Ada", "bad");
    upgrade(() => right());
    const seen = await prepare();
    await decide(ada.attempt, "fail");
    await expect(apply(seen)).rejects.toMatchObject({ status: 409 });
    await apply(await prepare());
    expect(await grades(ada)).toEqual(["5"]);
  });

  test("an appeal waits through a regrade for as long as its line fails", async () => {
    const { writer, upgrade, prepare, apply, queue } = await regradedClass(kind);
    const students = [await writer("Ada", "bad"), await writer("Bo", "bad or not")];
    for (const {
      sync,
      attempt: { clientId: attempt },
    } of students) {
      const id = disputeId(WORKSHOP, "when", attempt);
      await sync([
        {
          v: 1,
          type: "dispute",
          id,
          at: 1,
          exercise: WORKSHOP,
          check: "when",
          attempt,
          stands: true,
        },
      ]);
    }
    upgrade(judging((words) => (words === "bad" ? wrong("Other words.") : unsure(words))));
    await apply(await prepare());
    expect(await queue()).toMatchObject({
      appeals: [{ student: { name: "Ada" } }],
      unsure: [{ wordings: [{ writers: [{ name: "Bo" }] }] }],
    });
  });
});
