import { z } from "zod";
import { count } from "../../checker/wording";
import { operation, type Outcome } from "../api/operation";
import { teacher, type Teaching } from "../authority";
import { id, personName } from "../fields";
import { refuse } from "../refusal";
import { withClassLocked, lmsRowsOf, MAX_STUDENTS, studentIn, type Student } from "./enrolments";
import { replaceLinks } from "./links";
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

export const renameStudent = operation(
  teacher,
  { ...one, name: personName },
  async (visit, { studentId, name }): Promise<Outcome> => {
    await update(visit, studentId, { name });
    return { said: "Renamed." };
  },
);

export const reissueLink = operation(teacher, one, (outer, { studentId }) =>
  withClassLocked(outer, async (visit): Promise<Outcome> => {
    await replaceLinks(visit.db, (await studentIn(visit, studentId)).id);
    return {
      said: "The old link no longer works, and its devices are signed out. Send the student the new one.",
    };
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
    withClassLocked(outer, async (visit): Promise<Outcome> => {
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
  { pairs: z.array(match).min(1, "Tick at least one match.").max(MAX_STUDENTS) },
  (outer, { pairs }) =>
    withClassLocked(outer, async (visit): Promise<Outcome> => {
      if (new Set(pairs.map(([, rowId]) => rowId)).size < pairs.length)
        refuse(
          "Two students are ticked for one row. Nothing was confirmed. If they are one person, confirm one and then merge the other.",
        );
      if (new Set(pairs.map(([studentId]) => studentId)).size < pairs.length)
        refuse("One student is ticked for two rows. Nothing was confirmed.");
      for (const [studentId, rowId] of pairs) {
        const row = await studentIn(visit, rowId);
        const inLms = (await lmsRowsOf(visit.db, visit.group.id, rowId)).get(rowId);
        if (!row.identity || (row.joinedAt && !inLms?.isFree))
          refuse(`The row of ${row.name} has just been claimed. Nothing was confirmed.`, 409);
        await merge(visit.db, await studentIn(visit, studentId), row);
      }
      return { said: `Confirmed ${count(pairs.length, "student")}.` };
    }),
);
