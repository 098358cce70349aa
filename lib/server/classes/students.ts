import { z } from "zod";
import { count } from "../../checker/wording";
import { operation, type Outcome } from "../api/operation";
import { teacher, type Teaching } from "../authority";
import type { Db } from "../db/tables";
import { id, personName } from "../fields";
import { newToken } from "../ids";
import { refuse } from "../refusal";
import { changingClass, enrol, MOST_STUDENTS, studentIn, type Student } from "./enrolments";
import { merge } from "./merge";

const one = { studentId: id };

async function update(
  visit: Teaching,
  studentId: string,
  changes: Partial<Student>,
): Promise<void> {
  const student = await studentIn(visit, studentId);
  await visit.db.updateTable("enrolment").set(changes).where("id", "=", student.id).execute();
}

async function replaceLinks(db: Db, enrolmentId: string): Promise<void> {
  await db.deleteFrom("personalLink").where("enrolmentId", "=", enrolmentId).execute();
  await db.deleteFrom("seat").where("enrolmentId", "=", enrolmentId).execute();
  await db
    .insertInto("personalLink")
    .values({ token: newToken(), enrolmentId, owner: enrolmentId })
    .execute();
}

export const renameStudent = operation(
  teacher,
  { ...one, name: personName },
  async (visit, { studentId, name }): Promise<Outcome> => {
    await update(visit, studentId, { name });
    return { said: "Renamed." };
  },
);

export const reissueLink = operation(teacher, one, (outer, { studentId }) =>
  changingClass(outer, async (visit): Promise<Outcome> => {
    await replaceLinks(visit.db, (await studentIn(visit, studentId)).id);
    return { said: "The old link and its sign-ins have ended. Send the student the new one." };
  }),
);

export const setRemoved = operation(
  teacher,
  { ...one, isRemoved: z.boolean() },
  (visit, { studentId, isRemoved }) =>
    update(visit, studentId, { removedAt: isRemoved ? Date.now() : null }),
);

export const mergeStudents = operation(
  teacher,
  { ...one, otherId: z.string().min(1, "Choose a student.") },
  (outer, { studentId, otherId }) =>
    changingClass(outer, async (visit): Promise<Outcome> => {
      await merge(visit.db, await studentIn(visit, studentId), await studentIn(visit, otherId));
      return { said: "They are now one student, with the work of both." };
    }),
);

const match = z
  .string()
  .transform((pair) => pair.split(" "))
  .pipe(z.tuple([id, id]));

export const confirmMatches = operation(
  teacher,
  { pairs: z.array(match).min(1, "Tick at least one match.").max(MOST_STUDENTS) },
  (outer, { pairs }) =>
    changingClass(outer, async (visit): Promise<Outcome> => {
      if (new Set(pairs.map(([, rowId]) => rowId)).size < pairs.length)
        refuse(
          "Two students are ticked for one row. Nothing was confirmed. If they are one person, confirm one and then merge the other.",
        );
      for (const [studentId, rowId] of pairs) {
        const row = await studentIn(visit, rowId);
        if (!row.identity || row.joinedAt)
          refuse(`The row of ${row.name} has been claimed meanwhile. Nothing was confirmed.`, 409);
        await merge(visit.db, await studentIn(visit, studentId), row);
      }
      return { said: `Confirmed ${count(pairs.length, "student")}.` };
    }),
);

/** Undoes a mistaken confirmation. The work stays with the person, and the row is free again. */
export const unlinkFromRoster = operation(
  teacher,
  { ...one, name: personName },
  (outer, { studentId, name }) =>
    changingClass(outer, async (visit): Promise<Outcome> => {
      const row = await studentIn(visit, studentId);
      if (!row.identity || !row.joinedAt)
        refuse("This student has not claimed a row of the roster.");
      await update(visit, studentId, { identity: null, name });
      await enrol(visit.db, visit.class.id, [{ name: row.name, identity: row.identity }]);
      // The row's old invitation is with its rightful student, and must not lead to this one's work.
      for (const table of ["personalLink", "seat"] as const)
        await visit.db
          .deleteFrom(table)
          .where("enrolmentId", "=", row.id)
          .where("owner", "!=", row.id)
          .execute();
      return { said: "Unlinked. The row is free again, with a new invitation." };
    }),
);
