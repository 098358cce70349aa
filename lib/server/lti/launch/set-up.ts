/** An instructor's first launch in a course, which gives the course its class. */
import { z } from "zod";
import { operation, type Outcome } from "../../api/operation";
import { timeZone } from "../../assignments/times";
import { instructor, teacher, type SignedIn } from "../../authority";
import { classesTaughtBy, className, makeClass, makeCopy } from "../../classes/classes";
import { eraseUnused } from "../../exercises/library";
import { id } from "../../fields";
import { updateGroup } from "../../groups";
import { refuse } from "../../refusal";
import type { Visit } from "../../visit";
import { courseOf, linkCourse, linkedClassOf } from "../courses";
import { enter } from "./enter";
import { TRY_AGAIN } from "./failure";
import type { Launch } from "./launch";
import { pendingOf, type Pending } from "./pending";

export type ClassChoice = { id: string; name: string; mayLink: boolean };

/** The launch that signed this instructor in, while it waits for a class. */
export function launchToSetUp({ account }: Visit, pending?: Pending): Launch | undefined {
  return account && pending?.userId === account.id && pending.launch?.role === "instructor"
    ? pending.launch
    : undefined;
}

/**
 * A class that is linked already can move only to the same course, under a new registration.
 * Linking lets a course appoint the class's instructors, which one who was invited may not do.
 */
async function obstacleToLinking(
  { db, account }: SignedIn,
  classId: string,
  { platform, context }: Launch,
): Promise<[reason: string, status: number] | undefined> {
  const course = await courseOf(db, classId);
  if (course)
    return course.platform.issuer === platform.issuer && course.contextId === context.id
      ? undefined
      : ["That class is linked to another course. Unlink it first, or copy it.", 409];
  const post = await db
    .selectFrom("teacher")
    .select(["isOwner", "launchedAt"])
    .where("classId", "=", classId)
    .where("userId", "=", account.id)
    .executeTakeFirst();
  return post?.isOwner || post?.launchedAt
    ? undefined
    : ["Only the class’s owner can link it. Ask them to, or copy it.", 403];
}

export async function classChoicesFor(visit: SignedIn, launch: Launch): Promise<ClassChoice[]> {
  const classes = (await classesTaughtBy(visit)).filter(({ role }) => role === "instructor");
  return Promise.all(
    classes.map(async ({ id, name }) => ({
      id,
      name,
      mayLink: !(await obstacleToLinking(visit, id, launch)),
    })),
  );
}

/** If another instructor has been quicker, the launch goes on to their class. */
async function setUp(
  visit: SignedIn,
  state: string,
  link: (launch: Launch) => Promise<unknown>,
): Promise<Outcome> {
  const pending = await pendingOf(visit, state);
  if (pending?.goTo) return { goTo: pending.goTo };
  const launch = launchToSetUp(visit, pending);
  if (!launch) refuse(`This page has expired. ${TRY_AGAIN}`, 409);
  if (!(await linkedClassOf(visit.db, launch))) await link(launch);
  return { goTo: await enter(visit, state) };
}

async function linkNew({ db }: SignedIn, classId: string, launch: Launch): Promise<void> {
  // By its link, a student could join under a second name and look at graded questions.
  await updateGroup(db, classId, { isJoinable: 0 });
  if (await linkCourse(db, classId, launch)) return;
  await db.deleteFrom("class").where("id", "=", classId).execute();
  await eraseUnused(db);
}

export const linkNewClass = operation(
  instructor,
  { state: id, name: className, timeZone },
  (visit, { state, ...terms }) =>
    setUp(visit, state, async (launch) => linkNew(visit, await makeClass(visit, terms), launch)),
);

export const linkCopiedClass = operation(
  teacher,
  { state: id, name: className, firstDue: z.string().default("") },
  (visit, { state, ...terms }) =>
    setUp(visit, state, async (launch) => linkNew(visit, await makeCopy(visit, terms), launch)),
);

export const linkClass = operation(teacher, { state: id }, (visit, { state }) =>
  setUp(visit, state, async (launch) => {
    const obstacle = await obstacleToLinking(visit, visit.group.id, launch);
    if (obstacle) refuse(...obstacle);
    await linkCourse(visit.db, visit.group.id, launch);
  }),
);
