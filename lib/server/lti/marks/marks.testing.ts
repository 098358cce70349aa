import { onTestFinished, vi } from "vitest";
import { SCOPES, startLms } from "@/e2e/lms";
import { studentIn } from "../../classes/enrolments";
import { report } from "../../reports/report";
import { noteColumn } from "../links/columns";
import { register } from "../lti.testing";
import { MarkSender } from "./sender";
import { markStatusOf } from "./status";
import { queueNewWork, sweepDueClasses } from "./sweep";
import { troubleIn } from "./trouble";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const pass = (milliseconds) => vi.setSystemTime(Date.now() + milliseconds);

export async function queue(app) {
  await queueNewWork(app);
  await sweepDueClasses(app);
}

export async function send(app) {
  const sender = new MarkSender(app);
  await sender.start();
  await sender.finished();
}

/** Links a school's class to a course of a new stand-in, as launches would. Needs `setClock`. */
export async function linked(school, mode) {
  const { app, classId, teach, teaching } = school;
  const { db } = app;
  const lms = await startLms({ mode });
  onTestFinished(lms.stop);
  const { tool, platform } = await register(app, lms);
  const { deploymentId } = tool;
  const course = lms.addCourse();
  await db
    .insertInto("ltiCourse")
    .values({
      ...{ classId, platformId: platform.id, deploymentId, contextId: course.id },
      ...{ title: course.title, scopes: JSON.stringify([SCOPES.scores]), linkedAt: Date.now() },
    })
    .execute();

  async function tie(student) {
    const member = lms.addMember(course);
    const row = { enrolmentId: student.id, classId, issuer: lms.issuer, subject: member.id };
    await db.insertInto("ltiStudent").values(row).execute();
    return Object.assign(student, { member });
  }

  return {
    ...school,
    lms,
    course,
    requests: () => lms.requests.filter(({ service }) => service === "scores"),
    tie,
    /** A student who has come from the LMS. */
    seat: async (name) => tie(await school.join(name)),
    async column(assignmentId, scoreMaximum = 10) {
      const item = lms.addLineItem(course, { scoreMaximum });
      await noteColumn(db, { classId, assignmentId, url: item.url });
      const cellOf = ({ member }) => item.results.get(member.id);
      const about = (name, { id }, input) => teach(name, { assignmentId, studentId: id, ...input });
      return {
        assignmentId,
        item,
        cellOf,
        about,
        gradeOf: (student) => cellOf(student)?.score,
        override: (student, points) =>
          about("override", student, {
            ...(typeof points === "number" ? { kind: "points", points } : { kind: points }),
            reason: "Agreed",
          }),
        async statusOf({ id }) {
          const visit = await teaching();
          return markStatusOf(visit, await studentIn(visit, id), assignmentId);
        },
      };
    },
    /** Lets time pass, and does the work of the background once. */
    async run(milliseconds = 2 * SECOND, through = app) {
      pass(milliseconds);
      await queue(through);
      await send(through);
    },
    trouble: async () => troubleIn(await teaching()),
    delivery: async (page) => report(await teaching(), "markDelivery", page),
  };
}
