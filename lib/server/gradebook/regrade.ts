import { setImmediate as nextTurn } from "node:timers/promises";
import { groupBy } from "es-toolkit";
import { z } from "zod";
import { count } from "../../checker/wording";
import { GRADER_VERSION } from "../../grading/deadline";
import { TooSlow } from "../../grading/in-node";
import { operation, type Outcome } from "../api/operation";
import { assignmentsOf, type Assignment } from "../assignments/assignment";
import { teacher, type Teaching } from "../authority";
import { studentsOf, type Student } from "../classes/enrolments";
import { report } from "../reports/report";
import { appendGrading, gradeInPool, makeCount, versionsOf, withRulings } from "../work/gradings";
import { nextRevision } from "../work/revision";
import { mapRows, pairedWith, type GradebookRow } from "./gradebook";

/** A large class is regraded over several requests, none of which a proxy would cut off. */
const WORK_FOR_MS = 3000;

type Outdated = {
  id: string;
  enrolmentId: string;
  exercise: string;
  score: number;
  /** Set once it has been graded by the present versions. */
  proposal?: { id: string; score: number };
};

/** Attempts whose grading came from another version of the exercise or of the grader. */
export async function outdatedIn({ db, class: taught, course }: Teaching): Promise<Outdated[]> {
  const versions = [...course.exercises.values()].map(({ version }) => version);
  const everOutdated = db
    .selectFrom("grading")
    .select("attemptId")
    .where((column) =>
      column("graderVersion", "!=", GRADER_VERSION).or("exerciseVersion", "not in", versions),
    );
  const rows = await db
    .selectFrom("attempt")
    .innerJoin("enrolment", "enrolment.id", "attempt.enrolmentId")
    .innerJoin("grading as counted", "counted.id", "attempt.gradingId")
    .leftJoin("grading as proposed", "proposed.id", "attempt.proposedId")
    .select([
      "attempt.id",
      "enrolmentId",
      "exercise",
      "counted.score",
      "counted.exerciseVersion",
      "counted.graderVersion",
    ])
    .select([
      "proposedId",
      "proposed.score as newScore",
      "proposed.exerciseVersion as newExercise",
      "proposed.graderVersion as newGrader",
    ])
    .where("classId", "=", taught.id)
    .where("attempt.id", "in", everOutdated)
    .execute();
  return rows.flatMap(({ proposedId, newScore, newExercise, newGrader, ...row }) => {
    const exercise = course.exercises.get(row.exercise);
    if (!exercise) return [];
    const { exerciseVersion, graderVersion } = versionsOf(exercise);
    if (row.exerciseVersion === exerciseVersion && row.graderVersion === graderVersion) return [];
    const isProposed = proposedId && newExercise === exerciseVersion && newGrader === graderVersion;
    return [
      { ...row, proposal: isProposed ? { id: proposedId, score: newScore ?? 0 } : undefined },
    ];
  });
}

async function propose(visit: Teaching, attemptId: string): Promise<void> {
  const attempt = await visit.db
    .selectFrom("attempt")
    .selectAll()
    .where("id", "=", attemptId)
    .executeTakeFirst();
  const exercise = attempt && visit.course.exercises.get(attempt.exercise);
  if (!exercise) return;
  const result = await gradeInPool(visit, exercise, attempt).catch((error: Error) => {
    // It keeps the grading that it has.
    if (error.name !== TooSlow.NAME) throw error;
  });
  if (!result) return;
  await visit.db.transaction().execute(async (db) => {
    await nextRevision(db, attempt.enrolmentId);
    const ruled = await withRulings(db, exercise, attempt, result);
    const proposedId = await appendGrading(db, attempt.id, versionsOf(exercise), ruled);
    await db.updateTable("attempt").set({ proposedId }).where("id", "=", attempt.id).execute();
  });
}

/** Changes no mark. Call it with the `after` that it gives until nothing remains. */
export const prepareRegrade = operation(
  teacher,
  { after: z.string().default("") },
  async (visit, input) => {
    const waiting = (await report(visit, "outdated"))
      .filter(({ proposal }) => !proposal)
      .map(({ id }) => id)
      .sort()
      .filter((id) => id > input.after);
    const until = Date.now() + WORK_FOR_MS;
    let done = 0;
    for (const attemptId of waiting) {
      await propose(visit, attemptId);
      done += 1;
      if (Date.now() > until) break;
    }
    return { remaining: waiting.length - done, after: waiting[done - 1] ?? input.after };
  },
);

export type MarkChange = {
  student: Student;
  assignment: Assignment;
  before: number;
  after: number;
  isOverridden: boolean;
};

export async function proposedChanges(visit: Teaching): Promise<MarkChange[]> {
  const students = await studentsOf(visit.db, visit.class.id);
  const assignments = await assignmentsOf(visit.db, visit.class.id);
  const earnings = ({ marks }: GradebookRow): number[] => marks.map(({ earned }) => earned);
  const proposed = await mapRows(visit, assignments, students, earnings, { asProposed: true });
  const proposedFor = new Map(students.map((student, row) => [student, proposed[row]]));
  const changesIn = ({ student, marks }: GradebookRow): MarkChange[] =>
    pairedWith(assignments, marks).flatMap(({ assignment, mark }, column) => {
      const after = proposedFor.get(student)?.[column] ?? mark.earned;
      const isOverridden = mark.override !== undefined;
      return after === mark.earned
        ? []
        : [{ student, assignment, before: mark.earned, after, isOverridden }];
    });
  return (await mapRows(visit, assignments, students, changesIn)).flat();
}

export const applyRegrade = operation(
  teacher,
  { which: z.enum(["all", "rises"]) },
  async (visit, { which }): Promise<Outcome> => {
    const chosen = (await report(visit, "outdated")).filter(
      ({ proposal, score }) => proposal && (which === "all" || proposal.score >= score),
    );
    for (const [enrolmentId, attempts] of Object.entries(
      groupBy(chosen, (each) => each.enrolmentId),
    )) {
      // SQLite answers at once, so without this no submission would be taken until the end.
      await nextTurn();
      await visit.db.transaction().execute(async (db) => {
        const revision = await nextRevision(db, enrolmentId);
        for (const { id, proposal } of attempts)
          if (proposal) await makeCount(db, id, proposal.id, revision);
      });
    }
    return { said: `Regraded ${count(chosen.length, "attempt")}.` };
  },
);
