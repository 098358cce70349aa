import { z } from "zod";
import { operation, routine, type Outcome } from "../api/operation";
import { assignmentIn } from "../assignments/assignment";
import { refuseOtherOwner, student, teacher, type Teaching } from "../authority";
import { studentIn } from "../classes/enrolments";
import { noteKeysSent } from "../exercises/assigning";
import { id, wholeAmount } from "../fields";
import { refuse } from "../refusal";
import { lockedRevision } from "../work/revision";
import { concessionOf, saveConcession } from "./concessions";
import { limitOf } from "./counting";
import { MAX_TRIES } from "./editing";
import { exercisesAmong, type GradedTerms } from "./terms";
import { triesUsedIn } from "./tries";
import { gradedMarkIn, gradedViewOf } from "./view";

async function termsIn(visit: Teaching, assignmentId: string): Promise<GradedTerms> {
  const { graded } = await assignmentIn(visit, assignmentId);
  return graded ?? refuse("This is a practice assignment.");
}

/** The student's page asks again. Somebody else may have signed in to its browser meanwhile. */
const gradedWork = routine(
  student,
  { owner: id, assignmentId: id },
  async (visit, { owner, assignmentId }) => {
    await refuseOtherOwner(visit, owner);
    return gradedViewOf(visit, await gradedMarkIn(visit, assignmentId));
  },
);

/** It cannot be undone, since what students have seen cannot. */
const releaseSolutions = operation(
  teacher,
  { assignmentId: id },
  async (visit, { assignmentId }): Promise<Outcome> => {
    const { questions } = await termsIn(visit, assignmentId);
    await visit.db.transaction().execute(async (db) => {
      await db
        .updateTable("assignment")
        .set({ releasedAt: Date.now() })
        .where("id", "=", assignmentId)
        .where("releasedAt", "is", null)
        .execute();
      await noteKeysSent(db, exercisesAmong(questions));
    });
    return { said: "Students can now see the solutions and their feedback." };
  },
);

const cell = { assignmentId: id, studentId: id };

const giveTries = operation(
  teacher,
  { ...cell, extraTries: wholeAmount("The number of extra tries", 0, MAX_TRIES) },
  async (visit, { assignmentId, studentId, extraTries }): Promise<Outcome> => {
    const terms = await termsIn(visit, assignmentId);
    await studentIn(visit, studentId);
    await visit.db.transaction().execute(async (db) => {
      await lockedRevision(db, studentId);
      const before = await concessionOf(db, studentId, assignmentId);
      const after = { ...before, extraTries };
      const tries = await triesUsedIn(db, assignmentId, studentId);
      if (extraTries < before.extraTries && tries.some(({ used }) => used > limitOf(terms, after)))
        refuse("The student has already used those tries.");
      await saveConcession(db, studentId, assignmentId, after);
    });
    return { said: extraTries > 0 ? "The extra tries are saved." : "There are no extra tries." };
  },
);

const countAfterRelease = operation(
  teacher,
  { ...cell, counts: z.boolean() },
  async (visit, { assignmentId, studentId, counts }): Promise<void> => {
    await termsIn(visit, assignmentId);
    await studentIn(visit, studentId);
    await visit.db.transaction().execute(async (db) => {
      await lockedRevision(db, studentId);
      const before = await concessionOf(db, studentId, assignmentId);
      const after = { ...before, countsAfterRelease: counts ? 1 : 0 } as const;
      await saveConcession(db, studentId, assignmentId, after);
    });
  },
);

export const GRADED_OPERATIONS = { gradedWork, releaseSolutions, giveTries, countAfterRelease };
