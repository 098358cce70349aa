/** The last step of a launch: signs the person in, and says where they go. */
import { z } from "zod";
import { seatsOf } from "../../accounts/presence";
import { operation, type Outcome } from "../../api/operation";
import { isOpen } from "../../assignments/assignment";
import { assignmentsFor } from "../../assignments/due";
import { anyone, asStaff, participant } from "../../authority";
import type { Student } from "../../classes/enrolments";
import { preview } from "../../classes/joining";
import type { Db, StaffRole } from "../../db/tables";
import { id } from "../../fields";
import { refuse } from "../../refusal";
import type { Visit } from "../../visit";
import { refreshCourse, type Course } from "../courses";
import { assignmentFor } from "../links/link";
import { pickerFor } from "../links/tickets";
import { accountFor } from "./accounts";
import { fail, LaunchFailure, TRY_AGAIN } from "./failure";
import type { Launch } from "./launch";
import { finish, noteSignedIn, pendingOf, type Pending } from "./pending";
import { endPost, givePost } from "./posts";
import { seatStudent } from "./seating";
import { signInAs } from "./sign-in";

const LAUNCH_ENDED = "This launch has ended, or was begun in another browser.";
const NO_CLASS = "This course has no class in Toolwright yet.";

function refuseWithoutClass(): never {
  fail(
    NO_CLASS,
    403,
    "An instructor has to open Toolwright from this course first. Tell your instructor, and try again later.",
  );
}

/** Gives them their post, and the path of their page. */
export async function admitStaff(
  db: Db,
  course: Course,
  launch: Launch,
  { userId, role }: { userId: string; role: StaffRole },
): Promise<string> {
  const { classId } = course;
  await givePost(db, { classId, userId }, role);
  if (launch.deepLinkingSettings) return pickerFor(db, course, launch.deepLinkingSettings, userId);
  const assignment = await assignmentFor(db, course, launch);
  if (!assignment) return `/teach/${classId}`;
  return role === "instructor"
    ? `/teach/${classId}/assignments/${assignment.id}`
    : `/teach/${classId}/insight?assignment=${assignment.id}`;
}

/** The class's page says why, if the link's assignment is deleted or not open. */
async function pageOf(db: Db, student: Student, course: Course, launch: Launch): Promise<string> {
  const classPage = `/class/${course.classId}`;
  const linked = await assignmentFor(db, course, launch);
  if (!linked) return launch.custom.assignment_id ? `${classPage}?assignment=deleted` : classPage;
  const own = (await assignmentsFor(db, student)).find((each) => each.id === linked.id);
  return own?.graded && isOpen(own, Date.now())
    ? `${classPage}/graded/${linked.id}`
    : `${classPage}?assignment=${linked.id}`;
}

/** The LMS's test student is never enrolled. It stands for the instructor who is signed in here. */
async function beginPreview(visit: Visit, course: Course, launch: Launch): Promise<string> {
  const { classId } = course;
  if ((await asStaff(visit, classId))?.role !== "instructor")
    fail(
      "The LMS’s student view needs an instructor of this class to be signed in here.",
      403,
      "Go back to your normal role, and open Toolwright once in this browser. After that, the student view shows the class’s preview. If you have really become a student, ask the class’s owner to remove you from its staff.",
    );
  await preview.perform(visit, { classId });
  return pageOf(visit.db, (await participant(visit, classId)).student, course, launch);
}

async function enterAsStaff(
  visit: Visit,
  pending: Pending,
  launch: Launch,
  role: StaffRole,
): Promise<string> {
  const { db, account } = visit;
  const course = await refreshCourse(db, launch);
  if (!course && role === "assistant") refuseWithoutClass();
  const userId = await accountFor(visit, launch, role);
  const seats = await seatsOf(visit);
  await signInAs(visit, userId);
  await noteSignedIn(db, pending, userId);
  const goTo = course && (await admitStaff(db, course, launch, { userId, role }));
  if (goTo) await finish(db, pending, goTo);
  // A student's pages hide an earlier person's work by themselves, and those of staff do not.
  const isReplaced = account !== undefined && account.id !== userId;
  if (isReplaced || (await seatsOf(visit)).length < seats.length)
    return `/lti/switch/${pending.state}`;
  return goTo ?? `/lti/set-up/${pending.state}`;
}

async function enterAsStudent(
  visit: Visit,
  pending: Pending,
  launch: Launch,
  isSamePerson: boolean | undefined,
): Promise<string> {
  const { db } = visit;
  const course = (await refreshCourse(db, launch)) ?? refuseWithoutClass();
  let goTo: string;
  if (launch.role === "test-student") goTo = await beginPreview(visit, course, launch);
  else {
    await endPost(db, launch);
    const student = await seatStudent(visit, course, launch, isSamePerson);
    if (!student) return `/lti/confirm/${pending.state}`;
    goTo = await pageOf(db, student, course, launch);
  }
  await finish(db, pending, goTo);
  return goTo;
}

/** A launch that is finished only leads to its page again, which is what Back needs. */
export async function enter(visit: Visit, state: string, isSamePerson?: boolean): Promise<string> {
  const pending = (await pendingOf(visit, state)) ?? fail(LAUNCH_ENDED, 401, TRY_AGAIN);
  const { launch, goTo, userId } = pending;
  if (!launch) return goTo ?? fail(LAUNCH_ENDED, 401, TRY_AGAIN);
  if (userId && userId !== visit.account?.id) fail(LAUNCH_ENDED, 401, TRY_AGAIN);
  try {
    return launch.role === "instructor" || launch.role === "assistant"
      ? await enterAsStaff(visit, pending, launch, launch.role)
      : await enterAsStudent(visit, pending, launch, isSamePerson);
  } catch (error) {
    // Otherwise the next person at this computer could finish it, by reloading the page.
    if (error instanceof LaunchFailure) await finish(visit.db, pending, null);
    throw error;
  }
}

export const confirmLaunch = operation(
  anyone,
  { state: id, isSamePerson: z.stringbool("Say whether that is you.") },
  async (visit, { state, isSamePerson }): Promise<Outcome> => {
    if (!(await pendingOf(visit, state))) refuse(`${LAUNCH_ENDED} ${TRY_AGAIN}`, 404);
    return { goTo: await enter(visit, state, isSamePerson) };
  },
);

/** The picker needs no sign-in, so it also works in a frame that keeps no cookie. */
export async function pickWithoutCookie(visit: Visit, launch: Launch): Promise<string> {
  if (!launch.deepLinkingSettings)
    fail("The launch’s state is tied to no browser, so it can sign nobody in.", 401, TRY_AGAIN);
  const course =
    (await refreshCourse(visit.db, launch)) ??
    fail(
      NO_CLASS,
      403,
      "This browser cannot keep a sign-in inside this dialog. Close it, and open Toolwright from the course’s menu or from a plain link to it. Set up the class there, and then come back.",
    );
  const userId = await accountFor(visit, launch, "instructor");
  return admitStaff(visit.db, course, launch, { userId, role: "instructor" });
}
