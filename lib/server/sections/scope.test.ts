import { expect, test } from "vitest";
import { studentIn } from "../classes/enrolments";
import { rulingsOn } from "../gradebook/history";
import { scriptedClass, WORKSHOP } from "../gradebook/scripted.testing";
import { report } from "../reports/report";
import { roundsWithReports } from "../review/oversight";
import { studentRoundViewOf } from "../review/round-view";
import { openRound, scored } from "../review/round.testing";
import { newInstructor, onEachDatabase, tokenIn } from "../school.testing";
import { attemptIn, resultOf } from "../work/attempts";

const PLANS = "Use it for plans.";
const DECIDED = "An instructor has decided this";

/** Ada is in the assistant's section. Outsider is not, and wrote the same words. */
async function dividedClass(kind) {
  const school = await scriptedClass(kind);
  const [ada, outsider] = [
    await school.writer("Ada", PLANS),
    await school.writer("Outsider", PLANS),
  ];
  const sectionId = await school.section("Morning", ada);
  const otherId = await school.section("Evening", outsider);
  const helper = await school.assistant("Tam", sectionId);
  const ownQueue = async () => report(await helper.marking(), "queue");
  return { ...school, ada, outsider, sectionId, otherId, helper, ownQueue };
}

onEachDatabase((kind) => {
  test("an assistant's lists, counts and searches hold only their sections", async () => {
    const { helper, ada, outsider, otherId, classId, assistant, teach } = await dividedClass(kind);
    for (const each of [ada, outsider])
      await each.call("postComment", { classId, lesson: "anatomy", text: "Hello" });
    await teach("postComment", { lesson: "anatomy", text: "Welcome" });
    async function seenBy({ marking, assist }) {
      const visit = await marking();
      const { students } = await assist("insight", { withNames: true });
      const { comments, mayRemove } = await assist("listComments", { lesson: "anatomy" });
      expect(mayRemove).toBe(false);
      return {
        marks: (await report(visit, "gradebook", {})).rows.map(({ student }) => student.name),
        found: (await report(visit, "gradebook", { q: "Outsider" })).rows,
        unsure: (await report(visit, "queue")).unsure.map(({ size }) => size),
        working: students.working,
        authors: comments.map(({ author }) => author).sort(),
      };
    }
    const nobody = { marks: [], found: [], unsure: [], working: 0, authors: ["Instructor"] };
    const authors = ["Ada", "Instructor"];
    expect(await seenBy(helper)).toEqual({
      marks: ["Ada"],
      found: [],
      unsure: [1],
      working: 1,
      authors,
    });
    expect(await seenBy(await assistant("No section"))).toEqual(nobody);

    const visit = await helper.marking();
    await expect(studentIn(visit, outsider.id)).rejects.toThrow("no such student");
    await expect(attemptIn(visit, outsider.attempt.id)).rejects.toThrow("no such attempt");
    await expect(report(visit, "queue", otherId)).rejects.toThrow("no such section");
    await expect(report(visit, "gradebook", { section: otherId })).rejects.toThrow("no such");
  });

  test("a grouped ruling and an undo stop at the assistant's sections", async () => {
    const { helper, ada, outsider, queue, ownQueue, grades, decideTogether } =
      await dividedClass(kind);
    const [everyone] = (await queue()).unsure;
    const wordings = everyone.wordings.map(({ token }) => token);
    await helper.assist("ruleTogether", { checkId: "when", status: "fail", wordings });
    expect(await grades(ada, outsider)).toEqual(["5", "10?"]);
    await helper.assist("undoRulings", { batchId: (await ownQueue()).decided[0].id });

    await decideTogether(everyone, "fail");
    const [{ id: batchId }] = (await queue()).decided;
    await expect(helper.assist("undoRulings", { batchId })).rejects.toThrow(DECIDED);
    expect(await grades(ada, outsider)).toEqual(["5", "5"]);
    expect((await ownQueue()).decided).toEqual([]);
  });

  test("an assistant is not told how an outsider's words were decided", async () => {
    const { outsider, queue, ownQueue, decide } = await dividedClass(kind);
    await decide(outsider.attempt, "fail");
    expect((await ownQueue()).unsure[0].wordings[0].precedent).toBeUndefined();
    expect((await queue()).unsure[0].wordings[0].precedent).toBe("fail");
  });

  test("an instructor's ruling, and an appeal against it, are closed to an assistant", async () => {
    const { helper, ada, write, decide, grades, queue, ownQueue } = await dividedClass(kind);
    const rule = ({ id }, status, checkId = "when") =>
      helper.assist("rule", { attemptId: id, checkId, status });
    await rule(ada.attempt, "fail");
    await rule(ada.attempt, "pass");
    await decide(ada.attempt, "fail");
    const sameWords = await write(ada, PLANS, "another line");
    for (const attempt of [ada.attempt, sameWords])
      for (const status of ["pass", "fail"])
        await expect(rule(attempt, status)).rejects.toThrow(DECIDED);
    await rule(sameWords, "pass", "what");
    expect(await grades(ada)).toEqual(["5"]);

    const appeal = { v: 1, type: "dispute", id: "appeal", at: Date.now(), stands: true };
    await ada.sync([{ ...appeal, exercise: WORKSHOP, check: "when", attempt: sameWords.clientId }]);
    expect([(await queue()).appeals.length, (await ownQueue()).appeals.length]).toEqual([1, 0]);
  });

  test("a student who joined the staff is not a student again when restored", async () => {
    const { app, classId, teach, teaching, students } = await dividedClass(kind);
    const uma = await newInstructor(app, "uma@example.edu", undefined, "Uma");
    await uma.call("join", { key: (await teaching()).group.joinKey, name: "Uma" });
    const { id: studentId } = (await students()).find(({ name }) => name === "Uma");
    const token = tokenIn((await teach("inviteTeacher", { role: "assistant" })).link);
    await expect(uma.call("acceptInvitation", { token })).rejects.toThrow("You are a student");
    await teach("setRemoved", { studentId, isRemoved: true });
    await uma.call("acceptInvitation", { token });
    await teach("setRemoved", { studentId, isRemoved: false });
    await expect(uma.call("myData", { classId })).rejects.toThrow("no such class");
  });

  test("a ruling names who made it, also after they have left", async () => {
    const { helper, ada, teach, teaching, decide } = await dividedClass(kind);
    const line = { attemptId: ada.attempt.id, checkId: "when", status: "fail" };
    await helper.assist("rule", line);
    await teach("removeTeacher", { userId: helper.id });
    await expect(helper.assist("rule", line)).rejects.toThrow("no such class");
    async function names() {
      const visit = await teaching();
      const [check] = resultOf((await attemptIn(visit, ada.attempt.id)).grading).checks;
      return [check.ruling.by, (await rulingsOn(visit, ada))[0].madeBy];
    }
    expect(await names()).toEqual(["Tam", "Tam"]);
    await decide(ada.attempt, "fail");
    expect(await names()).toEqual(["Instructor", "Instructor"]);
  });

  test("in peer review an assistant gets neither the name nor the work of an outsider", async () => {
    const { school, roundId, enter, solution } = await openRound(kind);
    const secret = solution.replace("create_event", "outsiders_tool");
    const [ada, outsider] = [
      await enter("Ada"),
      await enter("Outsider", { text: secret, requests: [] }),
    ];
    const helper = await school.assistant("Tam", await school.section("Morning", ada));
    const view = async () => studentRoundViewOf(await helper.marking(), roundId, ada.id);
    const expectNoTrace = async () =>
      expect(JSON.stringify(await view())).not.toMatch(
        new RegExp(`outsider[s_"’]|${outsider.id}`, "i"),
      );

    const { reviewId: ofAda } = await outsider.act("takeReview");
    expect((await view()).underWay).toMatchObject([{ name: "A student of another section" }]);
    await expectNoTrace();
    await outsider.act("submitReview", { reviewId: ofAda, draft: scored(1) });
    const ofOutsider = await ada.review(scored(1));
    await outsider.act("reportReview", { reviewId: ofOutsider, reason: "Harsh" });
    await expectNoTrace();
    expect(await roundsWithReports(await helper.marking())).toEqual([]);
    const hide = (reviewId) => helper.assist("setReviewHidden", { reviewId, isHidden: true });
    await expect(hide(ofOutsider)).rejects.toThrow("no such review");

    await ada.act("reportReview", { reviewId: ofAda, reason: "Harsh" });
    expect(await roundsWithReports(await helper.marking())).toEqual([roundId]);
    await hide(ofAda);
    expect((await ada.view()).exchange.hiddenBy).toEqual(["Tam"]);
    expect((await outsider.view()).given).toMatchObject([{ state: "hidden", moderatedBy: "Tam" }]);

    expect((await view()).changeable).toContain(ofAda);
    await school.teach("setReviewHidden", { reviewId: ofAda, isHidden: false });
    expect((await view()).changeable).not.toContain(ofAda);
    await expect(hide(ofAda)).rejects.toThrow(DECIDED);
    const score = { roundId, studentId: ada.id, percent: 50, reason: "Fairer" };
    await helper.assist("overridePeerScore", score);
    await helper.assist("restorePeerScore", score);
    expect((await view()).maySetScore).toBe(true);
    await school.teach("overridePeerScore", score);
    expect((await view()).maySetScore).toBe(false);
    for (const name of ["overridePeerScore", "restorePeerScore"])
      await expect(helper.assist(name, score)).rejects.toThrow(DECIDED);
  });
});
