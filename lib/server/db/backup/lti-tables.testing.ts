/** The LMS's part of every-table.testing.ts. */
import { claim } from "@/e2e/lms";
import { addAdministrator } from "../../accounts/administrators";
import { publicKeySet, rotateKeys } from "../../lti/keys";
import { launcher, register } from "../../lti/lti.testing";
import { queue, send } from "../../lti/marks/marks.testing";

/** Gives the course, with the class's students and one who has left. */
async function linkCourse({ app, classId, students, teach }, lms, account) {
  const { launch } = launcher(app, lms);
  const course = lms.addCourse();
  const teacher = lms.addMember(course, { name: "Head", role: "instructor" });
  const [leaver, ...members] = [{ name: "Linden Wren" }, ...students].map(({ name, email }) =>
    lms.addMember(course, { name, email }),
  );
  const { browser, state } = await launch(teacher);
  await browser.call("linkAccount", account);
  await browser.call("linkClass", { classId, state });
  // These come first, so that each student keeps the row that their browser is signed in to.
  for (const [index, member] of members.entries())
    await launch(member, { browser: students[index] });
  await teach("syncRoster");
  leaver.status = "Deleted";
  await teach("syncRoster");
  await launch(teacher, { deepLinking: true });
  await launch(teacher, { claims: { [claim("deployment_id")]: "not-approved" } });
  return { course, members };
}

/** The marks arrive. Then the second student's becomes `WAITING_MARK`, while the LMS is down. */
async function sendMarks({ app, students, teach }, lms, assignmentId) {
  await teach("addColumn", { assignmentId });
  await queue(app);
  await send(app);
  const mark = { kind: "points", points: WAITING_MARK, reason: "Agreed again" };
  await teach("override", { assignmentId, studentId: students[1].id, ...mark });
  // A class rests between two sweeps.
  await app.db.updateTable("ltiSweep").set({ restsUntil: 0, dueAt: 0 }).execute();
  lms.failNext("scores", { status: 503, times: Infinity });
  await queue(app);
  await send(app);
  lms.recover();
}

export const WAITING_MARK = 8.25;

export async function fillLtiTables(school, lms, { account, workshopId, examId }) {
  const { app, db, instructor, teach } = school;
  await addAdministrator(db, (await instructor.visit()).account.id);
  const { tool } = await register(app, lms);
  await rotateKeys(db);
  // The LMS keeps these, so only a database that has them can reach it.
  const keySet = await publicKeySet(db);
  tool.keySet = () => keySet;

  const { course, members } = await linkCourse(school, lms, account);
  await db.insertInto("ltiErasure").values({ assignmentId: examId, at: Date.now() }).execute();
  await teach("addColumn", { assignmentId: examId });
  lms.deleteLineItem(course.lineItems[0]);
  await sendMarks(school, lms, workshopId);
  return { course, members, newestKey: keySet.keys.at(-1) };
}
