import { expect, test } from "vitest";
import { report } from "./reports/report";
import { attemptRecord, onEachDatabase, openSchool, setClock } from "./school.testing";
import { saveAttempt } from "./work/attempts";
import { gradeOverdue } from "./work/pending";

const quizWith = (right) => ({
  id: "our-quiz",
  text: JSON.stringify({
    id: "our-quiz",
    kind: "choice",
    title: "Our quiz",
    prompt: "Choose one.",
    hints: ["Guess."],
    explanation: "It is a guess.",
    questions: [
      {
        id: "side",
        ask: "Which side?",
        options: ["heads", "tails"].map((id) => ({ id, text: id, why: id, correct: id === right })),
      },
    ],
  }),
});

async function schoolWithQuiz(kind) {
  const school = await openSchool(kind);
  const stored = [quizWith("heads")];
  school.app.exerciseSource = async (_db, classId) => (classId === school.classId ? stored : []);
  return { school, stored, assignmentId: await school.assign({ "our-quiz": 5 }) };
}

onEachDatabase((kind) => {
  test("a class's own exercise is assigned, graded, and regraded after an edit", async () => {
    const { school, stored, assignmentId } = await schoolWithQuiz(kind);
    const ada = await school.join("Ada");
    await ada.submit("our-quiz", { side: "tails" });
    expect((await school.mark(assignmentId, ada)).grade).toBe(0);
    expect(await report(await school.teaching(), "outdatedCount")).toBe(0);

    stored.push(quizWith("tails"));
    expect(await report(await school.teaching(), "outdatedCount")).toBe(1);
    await school.teach("prepareRegrade");
    await school.teach("applyRegrade", { which: "all" });
    expect((await school.mark(assignmentId, ada)).grade).toBe(5);
  });

  test("an attempt that was left pending is graded by its own class's exercise", async () => {
    setClock("2027-01-04T10:00Z");
    const { school, assignmentId } = await schoolWithQuiz(kind);
    const ada = await school.join("Ada");
    await saveAttempt(school.app.db, ada.id, 1, attemptRecord("our-quiz", { side: "heads" }));
    setClock("2027-01-04T10:01Z");
    await gradeOverdue(school.app);
    expect((await school.mark(assignmentId, ada)).grade).toBe(5);
  });

  test("another class cannot assign it", async () => {
    const { school } = await schoolWithQuiz(kind);
    const { instructor } = school;
    const { goTo } = await instructor.call("createClass", { name: "Other", timeZone: "UTC" });
    const saving = instructor.call("saveAssignment", {
      classId: goTo.split("/").at(-1),
      title: "Homework",
      items: [{ exercise: "our-quiz", points: 5 }],
      lateRule: "accept",
    });
    await expect(saving).rejects.toThrow("The course has no exercise our-quiz.");
  });
});
