/** An instructor's first launch in a course, which gives the course its class. */
import { z } from "zod";
import { operation, type Outcome } from "../../api/operation";
import { timeZone } from "../../assignments/times";
import { instructor, teacher, type SignedIn } from "../../authority";
import { classesTaughtBy, className, makeClass, makeCopy } from "../../classes/classes";
import { eraseUnused } from "../../exercises/library";
import { id } from "../../fields";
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

/** A class that is linked already can move only to the same course, under a new registration. */
async function mayLink({ db }: SignedIn, classId: string, launch: Launch): Promise<boolean> {
  const course = await courseOf(db, classId);
  return (
    !course ||
    (course.platform.issuer === launch.platform.issuer && course.contextId === launch.context.id)
  );
}

export async function classChoicesFor(visit: SignedIn, launch: Launch): Promise<ClassChoice[]> {
  const classes = (await classesTaughtBy(visit)).filter(({ role }) => role === "instructor");
  return Promise.all(
    classes.map(async ({ id, name }) => ({ id, name, mayLink: await mayLink(visit, id, launch) })),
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
    if (!(await mayLink(visit, visit.group.id, launch)))
      refuse("That class is linked to another course. Unlink it first, or copy it.", 409);
    await linkCourse(visit.db, visit.group.id, launch);
  }),
);
