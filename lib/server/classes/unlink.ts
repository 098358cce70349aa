import { partition, pick, uniq } from "es-toolkit";
import { z } from "zod";
import { count } from "../../checker/wording";
import { operation, type Outcome } from "../api/operation";
import { teacher, type Teaching } from "../authority";
import type { Db, Row } from "../db/tables";
import { id, personName } from "../fields";
import { partDraws } from "../graded/merge";
import { courseOf } from "../lti/courses";
import { headersIn, type Headers } from "../lti/roster/person";
import { refuse } from "../refusal";
import { nameOnRoster } from "../roster/identity";
import { returnSections } from "../sections/from-roster";
import { recordsOf } from "../work/records";
import { lockedRevision, nextRevision } from "../work/revision";
import {
  withClassLocked,
  enrol,
  identityOf,
  lmsIdOf,
  rosterColumnsOf,
  studentIn,
  type Student,
} from "./enrolments";
import { addLink, endLinksAndSignIns, replaceLinks } from "./links";
import { ownersOf } from "./owners";

type Owner = Row<"owner">;

/** Whoever typed a name or else claimed the row, and those who came after by the row's invitation. */
type Sides<Side> = { first: Side; later: Side };

/** Whoever came from the LMS is on neither side: the row is theirs, whatever an instructor says. */
async function sidesOf(db: Db, student: Student): Promise<Sides<Owner[]> & { launched: Owner[] }> {
  const everyone = await ownersOf(db, student.id);
  const [launched, owners] = partition(everyone, ({ origin }) => origin === "launched");
  const earliest = owners.some(({ origin }) => origin === "joined") ? "joined" : "claimed";
  const [first, later] = partition(owners, ({ origin }) => origin === earliest);
  return { first, later, launched };
}

const isAmong = (owners: Owner[], owner: string | undefined): boolean =>
  owners.some((each) => each.id === owner);

/** What tells two people apart who have worked under one name. */
export type Visitors = Sides<{ exercises: string[]; lastAt: number | undefined }>;

async function haveBeenAt(db: Db, student: Student, owners: Owner[]): Promise<boolean> {
  const signs = (await recordsOf(db, student.id)).map(({ by }) => ({ owner: by }));
  for (const table of ["attempt", "seat"] as const) {
    const rows = db.selectFrom(table).select("owner").distinct();
    signs.push(...(await rows.where("enrolmentId", "=", student.id).execute()));
  }
  return signs.some(({ owner }) => isAmong(owners, owner));
}

/** Nothing if only one side has been here, since an instructor then has nothing to decide. */
export async function visitorsOf(db: Db, student: Student): Promise<Visitors | undefined> {
  const { first, later } = await sidesOf(db, student);
  if (first.length === 0 || !(await haveBeenAt(db, student, later))) return undefined;
  const attempts = await db
    .selectFrom("attempt")
    .select(["owner", "exercise", "receivedAt"])
    .where("enrolmentId", "=", student.id)
    .orderBy("receivedAt")
    .execute();
  const workOf = (owners: Owner[]): Visitors["first"] => {
    const own = attempts.filter(({ owner }) => isAmong(owners, owner));
    return { exercises: uniq(own.map(({ exercise }) => exercise)), lastAt: own.at(-1)?.receivedAt };
  };
  return { first: workOf(first), later: workOf(later) };
}

/** Gives the number of attempts that were moved. */
async function moveWork(db: Db, owners: Owner[], from: Student, to: string): Promise<number> {
  const ids = owners.map((owner) => owner.id);
  await nextRevision(db, to, await nextRevision(db, from.id));
  const moving = db.updateTable("owner").where("id", "in", ids);
  await moving.set({ enrolmentId: to }).execute();
  await moving.set({ origin: "invited" }).where("origin", "!=", "launched").execute();
  for (const record of await recordsOf(db, from.id)) {
    if (!isAmong(owners, record.by)) continue;
    await db
      .updateTable("record")
      .set({ enrolmentId: to })
      .where("enrolmentId", "=", from.id)
      .where("type", "=", record.type)
      .where("id", "=", record.id)
      .execute();
  }
  // A draft that has gone may have replaced the person's own, which their browser now sends again.
  await db
    .updateTable("seat")
    .set({ sentRevision: 0 })
    .where("enrolmentId", "=", from.id)
    .execute();
  const moved = await db
    .updateTable("attempt")
    .set({ enrolmentId: to })
    .where("enrolmentId", "=", from.id)
    .where("owner", "in", ids)
    .executeTakeFirst();
  await partDraws(db, ids, from.id, to);
  if (moved.numUpdatedRows > 0n)
    await db.updateTable("enrolment").set({ joinedAt: Date.now() }).where("id", "=", to).execute();
  return Number(moved.numUpdatedRows);
}

/** Leaves the person as one who typed a name. Says whether they needed a new link. */
async function detach(db: Db, student: Student, name: string): Promise<boolean> {
  await db
    .updateTable("enrolment")
    .set({ identity: null, rosterSections: null, name })
    .where("id", "=", student.id)
    .execute();
  const [owner] = await db
    .updateTable("owner")
    .set({ origin: "joined" })
    .where("enrolmentId", "=", student.id)
    .returningAll()
    .execute();
  const link = await db
    .selectFrom("personalLink")
    .select("token")
    .where("enrolmentId", "=", student.id)
    .executeTakeFirst();
  if (link || !owner) return false;
  await addLink(db, owner);
  return true;
}

/**
 * What an unlinking would part from the row: a visitor, who came by a link, or else the LMS's
 * student, if the row is from a file.
 */
export type Unlinking = "visitor" | "visitor beside LMS" | "LMS";

async function lmsHeadersOf({ db, group }: Teaching): Promise<Headers> {
  const product = (await courseOf(db, group.id))?.platform.product ?? "other";
  return headersIn(rosterColumnsOf(group), product);
}

export async function unlinkingOf(
  visit: Teaching,
  student: Student,
): Promise<Unlinking | undefined> {
  const { db } = visit;
  const inLms = await lmsIdOf(db, student.id);
  if (!inLms) return student.identity && student.joinedAt ? "visitor" : undefined;
  const { first, later } = await sidesOf(db, student);
  if (first.length > 0 || (await haveBeenAt(db, student, later))) return "visitor beside LMS";
  const cells = identityOf(student);
  const fromLms = Object.values(await lmsHeadersOf(visit));
  const isImported =
    nameOnRoster(cells) !== nameOnRoster({ Name: inLms.name ?? "" }) ||
    Object.keys(cells).some((header) => !fromLms.includes(header));
  return isImported ? "LMS" : undefined;
}

/** The LMS's student keeps the enrolment and their work, and the file's cells go to a new row. */
async function freeImportedRow(visit: Teaching, student: Student, name: string): Promise<Outcome> {
  const { db, group } = visit;
  await replaceLinks(db, student.id);
  const row = pick(student, ["name", "identity", "rosterSections"]);
  const [rowId = ""] = await enrol(db, group.id, [row]);
  await returnSections(visit, student, rowId);
  const identity = JSON.stringify({ [(await lmsHeadersOf(visit)).name]: name });
  await db
    .updateTable("enrolment")
    .set({ name, identity, rosterSections: null })
    .where("id", "=", student.id)
    .execute();
  return {
    said: `Unlinked. The old invitation of ${row.name} no longer works, so send them the new one. ${name} must open Toolwright from the LMS again.`,
  };
}

const WHO = "Two sign-ins have used this row. Reload the page, and say which is its student.";

const rightfulSide = z.enum(["first", "later", "neither"], WHO);

/** Undoes a wrong match. The invitation ends, since both people may have it. */
export const unlinkFromRoster = operation(
  teacher,
  { studentId: id, name: personName, rightful: rightfulSide.optional() },
  (outer, { studentId, name, rightful }) =>
    withClassLocked(outer, async (visit): Promise<Outcome> => {
      const { db } = visit;
      const student = await studentIn(visit, studentId);
      const unlinking = await unlinkingOf(visit, student);
      if (!unlinking) refuse("This student has not claimed a row of the roster.");
      if (unlinking === "LMS") return freeImportedRow(visit, student, name);
      // Holds back a submission that is on its way until its owner is settled.
      await lockedRevision(db, student.id);
      if (!rightful && (await visitorsOf(db, student))) refuse(WHO, 409);

      const sides = await sidesOf(db, student);
      const canPart = rightful !== "neither" && sides.first.length > 0 && sides.later.length > 0;
      const returned = [...(canPart ? sides[rightful ?? "later"] : []), ...sides.launched];
      await endLinksAndSignIns(db, [...sides.later, ...returned]);
      const row = pick(student, ["name", "identity", "rosterSections"]);
      const [rowId = ""] = await enrol(db, visit.group.id, [row]);
      await returnSections(visit, student, rowId);
      await db
        .updateTable("ltiStudent")
        .set({ enrolmentId: rowId, droppedAt: null })
        .where("enrolmentId", "=", student.id)
        .execute();
      const moved = returned.length > 0 ? await moveWork(db, returned, student, rowId) : 0;
      const hasNewLink = await detach(db, student, name);

      const said = [
        unlinking === "visitor"
          ? `Unlinked. The old invitation of ${row.name} no longer works, so send them the new one.`
          : `Unlinked. ${row.name} gets their own row when they next open Toolwright from the LMS.`,
        moved > 0 && `Their row has its ${count(moved, "attempt")} back.`,
        hasNewLink && `Send ${name} the new personal link on this page.`,
      ];
      return { said: said.filter(Boolean).join(" ") };
    }),
);
