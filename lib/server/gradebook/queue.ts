import { groupBy, maxBy } from "es-toolkit";
import type { Answer } from "../../exercises/answers";
import type { Check } from "../../exercises/result";
import type { RecordOf } from "../../progress/records";
import type { Teaching } from "../authority";
import { studentsOf, type Student } from "../classes/enrolments";
import type { Db } from "../db/tables";
import { answerOf, resultOf } from "../work/attempts";
import { recordIn } from "../work/records";
import { gradebookOf, pairedWith, type Gradebook, type MarkedAssignment } from "./gradebook";

/** A line of one attempt that waits for a person. */
export type Doubt = {
  student: Student;
  exercise: string;
  attemptId: string;
  checkId: string;
  reason?: string;
};

export type Queue = {
  claims: (MarkedAssignment & { student: Student })[];
  appeals: Doubt[];
  unsure: Doubt[];
  stuck: { student: Student; exercise: string; attemptId: string }[];
};

type Doubtful = {
  id: string;
  enrolmentId: string;
  exercise: string;
  score: number;
  failed: string;
  unsure: string;
};

function doubtfulAttempts({ db, class: taught }: Teaching): Promise<Doubtful[]> {
  return db
    .selectFrom("attempt")
    .innerJoin("enrolment", "enrolment.id", "attempt.enrolmentId")
    .innerJoin("grading", "grading.id", "attempt.gradingId")
    .select(["attempt.id", "enrolmentId", "exercise", "score", "failed", "unsure"])
    .where("classId", "=", taught.id)
    .where((column) => column("failed", "!=", "").or("unsure", "!=", ""))
    .orderBy("receivedAt", "desc")
    .execute();
}

async function appealsIn(
  visit: Teaching,
  students: Map<string, Student>,
  attempts: Doubtful[],
): Promise<Doubt[]> {
  const ofClass = visit.db
    .selectFrom("enrolment")
    .select("id")
    .where("classId", "=", visit.class.id);
  const disputes = await visit.db
    .selectFrom("record")
    .select(["enrolmentId", "body"])
    .where("enrolmentId", "in", ofClass)
    .where("type", "=", "dispute")
    .orderBy("at")
    .execute();
  const workOf = (each: { enrolmentId: string; exercise: string }): string =>
    `${each.enrolmentId} ${each.exercise}`;
  const attemptsAt = groupBy(attempts, workOf);

  const appeals: Doubt[] = [];
  for (const row of disputes) {
    const { stands, exercise, check: checkId, reason } = recordIn(row) as RecordOf<"dispute">;
    const student = students.get(row.enrolmentId);
    if (!stands || !student) continue;
    const work = workOf({ ...row, exercise });
    const failing = (attemptsAt[work] ?? []).filter(({ failed }) =>
      failed.split(" ").includes(checkId),
    );
    const best = maxBy(failing, ({ score }) => score);
    if (best) appeals.push({ student, exercise, attemptId: best.id, checkId, reason });
  }
  return appeals;
}

/** Only attempts that count towards a mark are worth an instructor's time. */
function unsureIn({ rows }: Gradebook, attempts: Doubtful[]): Doubt[] {
  const byId = new Map(attempts.map((attempt) => [attempt.id, attempt]));
  return rows.flatMap(({ student, marks }) => {
    const counted = new Set(
      marks.flatMap(({ items }) => items.map(({ best }) => byId.get(best?.id ?? ""))),
    );
    return [...counted].flatMap((attempt) =>
      attempt?.unsure
        ? attempt.unsure.split(" ").map((checkId) => ({
            student,
            exercise: attempt.exercise,
            attemptId: attempt.id,
            checkId,
          }))
        : [],
    );
  });
}

export async function queueOf(visit: Teaching): Promise<Queue> {
  const students = await studentsOf(visit.db, visit.class.id);
  const byId = new Map(students.map((student) => [student.id, student]));
  const gradebook = await gradebookOf(visit, students);
  const attempts = await doubtfulAttempts(visit);
  const givenUp = await visit.db
    .selectFrom("attempt")
    .innerJoin("enrolment", "enrolment.id", "attempt.enrolmentId")
    .select(["attempt.id as attemptId", "enrolmentId", "exercise"])
    .where("classId", "=", visit.class.id)
    .where("gradingId", "is", null)
    .where("retryAt", "is", null)
    .execute();
  return {
    claims: gradebook.rows.flatMap(({ student, marks }) =>
      pairedWith(gradebook.assignments, marks)
        .filter(({ mark }) => !mark.override && mark.claimed > mark.earned)
        .map((marked) => ({ ...marked, student })),
    ),
    appeals: await appealsIn(visit, byId, attempts),
    unsure: unsureIn(gradebook, attempts),
    stuck: givenUp.flatMap(({ enrolmentId, ...attempt }) => {
      const student = byId.get(enrolmentId);
      return student ? [{ ...attempt, student }] : [];
    }),
  };
}

export type Case = Doubt & { answer: Answer; check: Check };

/** Fetches what is needed to judge each doubt, for the few that are shown at once. */
export async function casesOf(db: Db, doubts: Doubt[]): Promise<Case[]> {
  if (doubts.length === 0) return [];
  const attempts = await db
    .selectFrom("attempt")
    .innerJoin("grading", "grading.id", "attempt.gradingId")
    .select(["attempt.id", "answer", "result"])
    .where(
      "attempt.id",
      "in",
      doubts.map(({ attemptId }) => attemptId),
    )
    .execute();
  return doubts.flatMap((doubt) => {
    const attempt = attempts.find(({ id }) => id === doubt.attemptId);
    const check = attempt && resultOf(attempt).checks.find(({ id }) => id === doubt.checkId);
    return check ? [{ ...doubt, answer: answerOf(attempt), check }] : [];
  });
}
