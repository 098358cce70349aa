/** What a browser does when its student presses Check or Hand in. */
import { setTimeout as sleep } from "node:timers/promises";
import { LOOK_AGAIN_SECONDS } from "@/lib/browser/outbox";
import { builtCatalogue } from "@/lib/catalogue/built";
import { FORMAT_VERSION } from "@/lib/progress/records";
import { assignmentsOf } from "@/lib/server/assignments/assignment";
import type { Studying } from "@/lib/server/authority";
import { drawFor } from "@/lib/server/graded/draws";
import { assign, submission, sync, WORKSHOP, type Student, type TestClass } from "./test-class";

export type Submitter = {
  /** Resolves when the server has acknowledged the answer, and says whether it was graded by then. */
  send: (student: Student, attemptId: string, answer: string) => Promise<boolean>;
  /** The requests that follow, which stop when the round is over. */
  followUp: (student: Student, wasGraded: boolean, isOver: () => boolean) => Promise<void>;
};

/** At the browser's intervals, for as long as `look` gives true. */
async function lookAgain(look: () => Promise<boolean>, isOver: () => boolean): Promise<void> {
  const start = performance.now();
  for (const seconds of LOOK_AGAIN_SECONDS) {
    await sleep(start + seconds * 1000 - performance.now(), undefined, { ref: false });
    if (isOver() || !(await look())) return;
  }
}

export function practising(campus: TestClass): Submitter {
  return {
    send: async (student, attemptId, answer) =>
      !(await sync(campus, student, submission(attemptId, answer))).isGrading,
    async followUp(student, wasGraded, isOver) {
      // The outbox makes all its looks, whatever they bring.
      if (!wasGraded) await lookAgain(() => sync(campus, student, []).then(() => true), isOver);
    },
  };
}

/** Draws what each student would get on opening the assignment, and gives its id by owner. */
async function drawAll(
  { db, classId }: TestClass,
  assignmentId: string,
  students: Student[],
): Promise<Map<string, string>> {
  const course = builtCatalogue("dist");
  const assignment = (await assignmentsOf(db, classId)).find(({ id }) => id === assignmentId);
  const questionIds = new Map<string, string>();
  for (const { owner } of students) {
    const visit = { db, course, owner, student: { id: owner } } as Studying;
    const [draw] = assignment ? await drawFor(visit, assignment) : [];
    if (!draw) throw new Error("No question was drawn.");
    questionIds.set(owner, draw.questionId);
    // The server's own writes need a turn, and so does the client, to see idle connections close.
    if (questionIds.size % 500 === 0) await sleep(50);
  }
  return questionIds;
}

/** Sets the workshop as a graded assignment. */
export async function handingIn(
  campus: TestClass,
  students: Student[],
  title: string,
): Promise<Submitter & { assignmentId: string }> {
  const { classId } = campus;
  const assignmentId = await assign(campus, [], {
    title,
    graded: {
      questions: [{ id: "workshop", kind: "fixed", exercises: [WORKSHOP], points: 10 }],
      maxTries: 1,
      feedback: "immediate",
    },
  });
  const questionIds = await drawAll(campus, assignmentId, students);
  return {
    assignmentId,
    async send(student, id, answer) {
      const exercise = questionIds.get(student.owner);
      const stamp = { v: FORMAT_VERSION, at: Date.now(), answer };
      await sync(campus, student, [
        { ...stamp, type: "draft", id: exercise },
        { ...stamp, type: "hand-in", id, exercise },
      ]);
      // A hand-in is graded before it is stored.
      return true;
    },
    async followUp({ browser, owner }, _wasGraded, isOver) {
      const look = async (): Promise<boolean> =>
        (await browser.call("gradedWork", { classId, owner, assignmentId })).isGrading;
      if (await look()) await lookAgain(look, isOver);
    },
  };
}
