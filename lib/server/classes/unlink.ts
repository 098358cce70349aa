import { partition } from "es-toolkit";
import { z } from "zod";
import { count } from "../../checker/wording";
import { operation, type Outcome } from "../api/operation";
import { teacher } from "../authority";
import type { Db, Row } from "../db/tables";
import { id, personName } from "../fields";
import { refuse } from "../refusal";
import { recordsOf } from "../work/records";
import { lockedRevision, nextRevision } from "../work/revision";
import { changingClass, enrol, studentIn, type Student } from "./enrolments";
import { addLink, endLinksAndSignIns } from "./links";
import { ownersOf } from "./owners";

type Owner = Row<"owner">;

/** The person who was wrongly given the row, and whoever else came by the row's invitation. */
type Sides = { person: Owner[]; invited: Owner[]; hasTypedName: boolean };

async function sidesOf(db: Db, student: Student): Promise<Sides> {
  const owners = await ownersOf(db, student.id);
  const hasTypedName = owners.some(({ origin }) => origin === "joined");
  const own = hasTypedName ? "joined" : "claimed";
  const [person, invited] = partition(owners, ({ origin }) => origin === own);
  return { person, invited, hasTypedName };
}

const isAmong = (owners: Owner[], owner: string | null | undefined): boolean =>
  owners.some((each) => each.id === owner);

/** Work that may be the rightful student's. With none, an instructor has nothing to decide. */
export async function invitedWorkOf(
  db: Db,
  student: Student,
): Promise<{ attempts: number } | undefined> {
  const { person, invited } = await sidesOf(db, student);
  if (person.length === 0) return undefined;
  const attempts = await db
    .selectFrom("attempt")
    .select("owner")
    .where("enrolmentId", "=", student.id)
    .execute();
  const { length } = attempts.filter(({ owner }) => isAmong(invited, owner));
  const hasRecords = (await recordsOf(db, student.id)).some(({ by }) => isAmong(invited, by));
  return length > 0 || hasRecords ? { attempts: length } : undefined;
}

/** Gives the number of attempts that were moved. */
async function moveWork(db: Db, owners: Owner[], from: Student, to: string): Promise<number> {
  const ids = owners.map((owner) => owner.id);
  await nextRevision(db, to, await nextRevision(db, from.id));
  await db
    .updateTable("owner")
    .set({ enrolmentId: to, origin: "invited" })
    .where("id", "in", ids)
    .execute();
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
  const moved = await db
    .updateTable("attempt")
    .set({ enrolmentId: to })
    .where("enrolmentId", "=", from.id)
    .where("owner", "in", ids)
    .executeTakeFirst();
  if (moved.numUpdatedRows > 0n)
    await db.updateTable("enrolment").set({ joinedAt: Date.now() }).where("id", "=", to).execute();
  return Number(moved.numUpdatedRows);
}

/** Leaves the person as one who typed a name. Says whether they needed a new link. */
async function detach(db: Db, student: Student, name: string): Promise<boolean> {
  await db
    .updateTable("enrolment")
    .set({ identity: null, name })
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

const WHOSE = "Work has come by this row’s invitation. Reload the page, and say whose it is.";

/** Undoes a wrong match. The invitation ends, since both people may have it. */
export const unlinkFromRoster = operation(
  teacher,
  { studentId: id, name: personName, invitedWork: z.enum(["row", "person"], WHOSE).optional() },
  (outer, { studentId, name, invitedWork }) =>
    changingClass(outer, async (visit): Promise<Outcome> => {
      const { db } = visit;
      const student = await studentIn(visit, studentId);
      if (!student.identity || !student.joinedAt)
        refuse("This student has not claimed a row of the roster.");
      // Holds back a submission that is on its way until its owner is settled.
      await lockedRevision(db, student.id);
      if (!invitedWork && (await invitedWorkOf(db, student))) refuse(WHOSE, 409);

      const { person, invited, hasTypedName } = await sidesOf(db, student);
      await endLinksAndSignIns(db, invited);
      const row = { name: student.name, identity: student.identity };
      const [rowId = ""] = await enrol(db, visit.class.id, [row]);
      const isReturned = invitedWork ? invitedWork === "row" : hasTypedName;
      const canMove = isReturned && person.length > 0 && invited.length > 0;
      const moved = canMove ? await moveWork(db, invited, student, rowId) : 0;
      const hasNewLink = await detach(db, student, name);

      const said = [
        `Unlinked. The old invitation of ${row.name} has ended, so send them the new one.`,
        moved > 0 && `Their row has its ${count(moved, "attempt")} back.`,
        hasNewLink && `Send ${name} the new personal link on this page.`,
      ];
      return { said: said.filter(Boolean).join(" ") };
    }),
);
