import { DateTime } from "luxon";
import { findExercise } from "../../catalogue/catalogue";
import { sealAnswer } from "../../exercises/seal";
import { FORMAT_VERSION } from "../../progress/records";
import type { Caller } from "../api/caller";
import { assignmentsOf, type Assignment } from "../assignments/assignment";
import { student } from "../authority";
import { drawFor } from "../graded/draws";
import { sealOf, secretOf } from "../graded/secrets";
import { newId } from "../ids";
import { attemptsBy } from "./students";

const TITLE = "Graded quiz";

const POOL = [
  "name-mismatch",
  "enum-critical",
  "what-the-user-left-out",
  "pick-seattle-rain",
  "pick-orders-or-catalog",
  "pick-bank-tool-or-none",
  "pick-as-the-colleague",
];

/** More would only slow the demo's start. */
const TAKERS = 10;

export async function takeQuiz(
  browser: Caller,
  assignment: Assignment,
  questions: number,
): Promise<void> {
  const { classId } = assignment;
  const visit = await student(await browser.visit(), classId);
  const secret = await secretOf(visit.db, assignment.id);
  const records = [];
  let at = Date.now();
  for (const { questionId, exercise: id } of (await drawFor(visit, assignment)).slice(
    0,
    questions,
  )) {
    const exercise = await findExercise(visit.course, id);
    if (!exercise) continue;
    for (const answer of attemptsBy(visit.student.name, exercise))
      records.push({
        v: FORMAT_VERSION,
        type: "hand-in",
        id: newId(),
        at: (at += 1),
        exercise: questionId,
        answer: sealAnswer(exercise, sealOf(secret, questionId), answer),
      });
  }
  await browser.call("sync", { classId, owner: visit.owner, since: 0, records });
}

/** The first student, whom the demo's visitor plays, has questions left to answer. */
export async function setGradedQuiz(
  instructor: Caller,
  classId: string,
  browsers: Caller[],
): Promise<void> {
  const { db } = await instructor.visit();
  await instructor.call("saveAssignment", {
    classId,
    title: TITLE,
    due: `${DateTime.local().plus({ days: 4 }).toISODate()}T23:59`,
    lateRule: "refuse",
    graded: {
      questions: [
        { id: "types", kind: "variant", template: "choose-type", points: 2 },
        { id: "pool", kind: "pool", exercises: POOL, points: 2 },
        { id: "required", kind: "variant", template: "repair-required", points: 6 },
      ],
      maxTries: 2,
      feedback: "due",
    },
  });
  const quiz = (await assignmentsOf(db, classId)).find(({ title }) => title === TITLE);
  for (const [index, browser] of browsers.slice(0, TAKERS).entries())
    if (quiz) await takeQuiz(browser, quiz, index === 0 ? 1 : Infinity);
}
