import { z } from "zod";
import { operation, type Outcome } from "../api/operation";
import { assignmentsOf, originOf } from "../assignments/assignment";
import { daysAfter, daysUntilDate, timeZone } from "../assignments/times";
import { instructor, owner, teacher, type SignedIn, type Teaching } from "../authority";
import type { Db, StaffRole } from "../db/tables";
import { addToClass } from "../exercises/assigning";
import { planCopies, withCopies } from "../exercises/copying";
import { eraseUnused } from "../exercises/library";
import { isSameName, line } from "../fields";
import { gradedColumnsFor } from "../graded/editing";
import { insertGroup, updateGroup, type Class } from "../groups";
import { newId, newJoinCode, newToken } from "../ids";
import { refuse } from "../refusal";
import { setRound } from "../review/round";
import { copySections, sectionTimesOf } from "../sections/times";

export const className = line("The class’s name", 100);

async function insertClass(
  db: Db,
  userId: string,
  terms: Pick<Class, "name" | "timeZone">,
): Promise<string> {
  const classId = await insertGroup(db, { ...terms, kind: "class" });
  await db
    .insertInto("teacher")
    .values({ classId, userId, role: "instructor", isOwner: 1 })
    .execute();
  return classId;
}

export type TaughtClass = Class & { role: StaffRole };

export function classesTaughtBy({ db, account }: SignedIn): Promise<TaughtClass[]> {
  return db
    .selectFrom("class")
    .innerJoin("teacher", "teacher.classId", "class.id")
    .selectAll("class")
    .select("teacher.role")
    .where("teacher.userId", "=", account.id)
    .orderBy("class.createdAt", "desc")
    .$narrowType<{ kind: "class" }>()
    .execute();
}

export function makeClass(
  { db, account }: SignedIn,
  terms: Pick<Class, "name" | "timeZone">,
): Promise<string> {
  return db.transaction().execute((trx) => insertClass(trx, account.id, terms));
}

export const createClass = operation(
  instructor,
  { name: className, timeZone },
  async (visit, terms): Promise<Outcome> => ({ goTo: `/teach/${await makeClass(visit, terms)}` }),
);

export const updateClass = operation(
  teacher,
  { name: className, timeZone },
  async (visit, terms): Promise<Outcome> => {
    await updateGroup(visit.db, visit.group.id, terms);
    return { said: "Saved." };
  },
);

export const rotateCode = operation(teacher, {}, async (visit): Promise<Outcome> => {
  await updateGroup(visit.db, visit.group.id, { joinCode: newJoinCode(), joinKey: newToken() });
  return {
    said: "The old code and link no longer work. People who have already joined keep their access.",
  };
});

export const setJoining = operation(teacher, { isOpen: z.boolean() }, (visit, { isOpen }) =>
  updateGroup(visit.db, visit.group.id, { isJoinable: isOpen ? 1 : 0 }),
);

export async function makeCopy(
  visit: Teaching,
  { name, firstDue }: { name: string; firstDue: string },
): Promise<string> {
  const zone = visit.group.timeZone;
  const assignments = await assignmentsOf(visit.db, visit.group.id);
  const ofSections = (await sectionTimesOf(visit)).flatMap(({ dueAt }) => dueAt ?? []);
  const [earliestOfSections] = ofSections.sort((a, b) => a - b);
  const earliest = assignments[0]?.dueAt ?? earliestOfSections;
  const days = firstDue && earliest ? daysUntilDate(earliest, firstDue, zone) : undefined;
  const moved = (instant: number | null): number | null =>
    instant === null || days === undefined ? null : daysAfter(instant, days, zone);
  const copies = await planCopies(visit, assignments);

  return visit.db.transaction().execute(async (db) => {
    const author = { db, account: visit.account };
    const classId = await insertClass(db, visit.account.id, { name, timeZone: zone });
    const originals = await withCopies(author, copies, assignments);
    const assignmentIds = new Map<string, string>();
    for (const { title, items, lateRule, percentPerDay, ...rest } of originals) {
      const copy = { id: newId(), classId };
      assignmentIds.set(rest.id, copy.id);
      await db
        .insertInto("assignment")
        .values({
          ...copy,
          ...gradedColumnsFor(rest.graded && { ...rest.graded, needsOpeningTime: true }),
          title,
          items: JSON.stringify(items),
          opensAt: moved(rest.opensAt),
          dueAt: moved(rest.dueAt),
          lateRule,
          percentPerDay,
          originId: originOf(rest),
          createdAt: rest.createdAt,
        })
        .execute();
      await setRound(db, copy, rest.round?.terms);
    }
    await addToClass(author, classId);
    await copySections(db, visit.group, { classId, assignmentIds, moved });
    return classId;
  });
}

export const copyClass = operation(
  teacher,
  { name: className, firstDue: z.string().default("") },
  async (visit, terms): Promise<Outcome> => ({ goTo: `/teach/${await makeCopy(visit, terms)}` }),
);

export const deleteClass = operation(
  owner,
  { name: z.string() },
  async ({ db, group: doomed }, { name }): Promise<Outcome> => {
    if (!isSameName(name, doomed.name))
      refuse("That is not the class’s name. Nothing was deleted.");
    await db.deleteFrom("class").where("id", "=", doomed.id).execute();
    await eraseUnused(db);
    return { goTo: "/teach" };
  },
);
