import { graded } from "../../exercises/result";
import { openSchool } from "../school.testing";
import { queueOf } from "./queue";

export const WORKSHOP = "calendar-event";
export const MODEL = "Use it when the user wants a new event.";

export const right = (message = "Good.") => ({ status: "pass", message });
export const wrong = (message = "No.") => ({ status: "fail", message, disputable: true });
export const unsure = (quote) => ({ status: "unsure", message: "Hm.", quote, model: MODEL });

/**
 * A class whose grader the test scripts, since what becomes of a verdict does not depend on how
 * English is read. An answer has two lines, `when` and `what`, worth 5 points each. At first a line
 * is right if it is "ok", wrong if it begins with "bad", and otherwise unsure.
 */
export async function scriptedClass(kind, terms) {
  const school = await openSchool(kind);
  const { app } = school;
  let judge = (words) =>
    words === "ok" ? right() : words.startsWith("bad") ? wrong() : unsure(words);
  app.pool.run = async (_student, _task, _exercise, answer) => {
    const { lines } = JSON.parse(answer);
    return graded(Object.entries(lines).map(([id, words]) => ({ id, ...judge(words, id) })));
  };
  const assignmentId = await school.assign({ [WORKSHOP]: 10 }, terms);
  const write = (student, when, what = "ok") =>
    student.submit(WORKSHOP, JSON.stringify({ lines: { when, what } }));
  const queue = async () => queueOf(await school.teaching());
  const markOf = (student) => school.mark(assignmentId, student);
  return {
    ...school,
    assignmentId,
    write,
    queue,
    markOf,
    async writer(name, ...lines) {
      const student = await school.join(name);
      return Object.assign(student, { attempt: await write(student, ...lines) });
    },
    /** Each student's grade, with a question mark while it waits for a ruling. */
    async grades(...students) {
      const marks = await Promise.all(students.map(markOf));
      return marks.map(({ grade, awaitsRuling }) => `${grade}${awaitsRuling ? "?" : ""}`);
    },
    decide: ({ id }, status, checkId = "when") =>
      school.teach("rule", { attemptId: id, checkId, status }),
    decideTogether: ({ checkId, wordings }, status, note) =>
      school.teach("ruleTogether", {
        checkId,
        status,
        note,
        wordings: wordings.map(({ token }) => token),
      }),
    upgrade(next, version = "next") {
      judge = next;
      app.course.exercises.set(WORKSHOP, { ...app.course.exercises.get(WORKSHOP), version });
    },
  };
}
