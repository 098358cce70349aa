/** Joins what a student did after joining by link to the row that their LMS gave them. */
import { z } from "zod";
import { isSameName, mayBeSameName } from "../../browser/names";
import { seatBehindLink } from "../accounts/presence";
import { operation, type Outcome } from "../api/operation";
import { student, type Studying } from "../authority";
import { lmsIdOf, lmsRowsOf, lockClass, type Student } from "../classes/enrolments";
import { replaceLinks } from "../classes/links";
import { merge } from "../classes/merge";
import type { Db } from "../db/tables";
import { Refusal, refuse } from "../refusal";
import { sharesKey } from "../roster/matches";
import { enrolmentsIn } from "../sections/scope";
import { courseOf } from "./courses";
import { noteChange } from "./marks/activity";
import { nameOf } from "./roster/person";
import { unmatchedOf } from "./students";

/**
 * A typed name may be a nickname. A roster's is not, so another name there is another person, unless
 * an email or an id says otherwise. `name` is missing if the LMS withholds it.
 */
export function mayBeTheirs(joined: Student, own: Student, name: string | undefined): boolean {
  return !joined.identity || !name || mayBeSameName(joined.name, name) || sharesKey(joined, own);
}

/** Two who came by link cannot be parted again, so a row that has one takes no other so easily. */
async function isFreeRow(db: Db, { id, classId }: Student): Promise<boolean> {
  return (await lmsRowsOf(db, classId, id)).get(id)?.isFree ?? false;
}

/** They typed the name that the LMS has for them, and no third student has it. */
export async function hasOnlySuchName(db: Db, joined: Student, own: Student): Promise<boolean> {
  if (joined.identity || !isSameName(joined.name, own.name)) return false;
  if (!(await isFreeRow(db, own))) return false;
  const others = await enrolmentsIn({ db, group: { id: own.classId } })
    .select("name")
    .where("id", "not in", [joined.id, own.id])
    .where("removedAt", "is", null)
    .execute();
  return !others.some(({ name }) => isSameName(name, joined.name));
}

/** Where a name is the only evidence, the typed name's link ends: anybody could have typed it. */
export async function joinRows(
  db: Db,
  joined: Student,
  own: Student,
  isByName: boolean,
): Promise<void> {
  await db.transaction().execute(async (trx) => {
    await lockClass(trx, own.classId);
    const both = await trx
      .selectFrom("enrolment")
      .selectAll()
      .where("id", "in", [own.id, joined.id])
      .execute();
    const [kept, absorbed] = [own, joined].map(({ id }) => both.find((each) => each.id === id));
    // Another tab has just done it.
    if (!kept || !absorbed) return;
    if (isByName) await replaceLinks(trx, absorbed.id);
    await merge(trx, kept, absorbed);
  });
  // Classmates' marks may have waited for this match too.
  await noteChange(db, own.classId);
}

/** They have come only from the LMS, and somebody who joined by link is still unmatched. */
export async function mayHaveEarlierWork({ db, group, student: own }: Studying): Promise<boolean> {
  const course = (await isFreeRow(db, own)) && (await courseOf(db, group.id));
  if (!course) return false;
  return Boolean(await unmatchedOf(db, course).select("enrolment.id").limit(1).executeTakeFirst());
}

const ASK = "Ask your instructor to match you to your earlier work.";
const NOT_A_LINK = "That is not a personal link. Paste the whole link, which has /me/ in it.";

const personalLink = z
  .string(NOT_A_LINK)
  .max(1000, NOT_A_LINK)
  .transform((link) => /\/me\/([\w-]+)/.exec(link)?.[1])
  .pipe(z.string(NOT_A_LINK));

/** Whoever has a personal link can open its work anyway. The link goes on working. */
export const addEarlierWork = operation(
  student,
  { link: personalLink },
  async ({ db, group, student: own }, { link: token }): Promise<Outcome> => {
    const course = await courseOf(db, group.id);
    const inLms = await lmsIdOf(db, own.id);
    if (!course || !inLms) refuse("Open Toolwright from your course in the LMS first.", 409);
    const seat = await seatBehindLink(db, token);
    if (seat?.classId !== group.id)
      refuse(`That link has been replaced, is incomplete or is for another class. ${ASK}`, 404);
    const done = { goTo: `/class/${group.id}` };
    if (seat.enrolmentId === own.id) return done;
    if (!(await isFreeRow(db, own))) refuse(`You have added earlier work already. ${ASK}`, 409);
    const joined = await unmatchedOf(db, course)
      .selectAll("enrolment")
      .where("enrolment.id", "=", seat.enrolmentId)
      .executeTakeFirst();
    const isNameless = own.name === nameOf({ subject: inLms.subject });
    if (!joined || !mayBeTheirs(joined, own, isNameless ? undefined : own.name))
      refuse(`That link does not seem to be yours, or has never been used. ${ASK}`, 409);
    await joinRows(db, joined, own, false).catch((error: unknown) => {
      // The refusal is written for an instructor, and may tell of marks that are held back.
      if (error instanceof Refusal) refuse(`The two could not be joined. ${ASK}`, 409);
      throw error;
    });
    return done;
  },
);
