import { uniqBy } from "es-toolkit";
import { sql } from "kysely";
import type { Answer } from "../../exercises/answers";
import type { Check } from "../../exercises/result";
import type { RecordOf } from "../../progress/records";
import { assignmentsOf } from "../assignments/assignment";
import type { Teaching } from "../authority";
import { studentsOf, type Student } from "../classes/enrolments";
import type { Db } from "../db/tables";
import { answerOf, resultOf } from "../work/attempts";
import { recordIn } from "../work/records";
import { mapRows, pairedWith, type GradebookRow, type MarkedAssignment } from "./gradebook";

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

async function appealsIn(
  { db, class: taught }: Teaching,
  students: Map<string, Student>,
): Promise<Doubt[]> {
  const ofClass = db.selectFrom("enrolment").select("id").where("classId", "=", taught.id);
  const disputed = db
    .selectFrom("record")
    .where("enrolmentId", "in", ofClass)
    .where("type", "=", "dispute");
  const disputes = await disputed.select(["enrolmentId", "body"]).orderBy("at").execute();
  const failedAttempts = await db
    .selectFrom("attempt")
    .innerJoin("grading", "grading.id", "attempt.gradingId")
    .select(["attempt.id", "enrolmentId", "clientId", "exercise", "failed"])
    .where("enrolmentId", "in", disputed.select("enrolmentId"))
    .where("attempt.passed", "=", 0)
    .execute();
  const attempts = new Map(
    failedAttempts.map((attempt) => [`${attempt.enrolmentId} ${attempt.clientId}`, attempt]),
  );

  const appeals = disputes.flatMap((row): Doubt[] => {
    const appeal = recordIn(row) as RecordOf<"dispute">;
    const student = students.get(row.enrolmentId);
    const attempt = attempts.get(`${row.enrolmentId} ${appeal.attempt}`);
    if (!appeal.stands || !student || !attempt?.failed.split(" ").includes(appeal.check)) return [];
    const { id: attemptId, exercise } = attempt;
    return [{ student, exercise, attemptId, checkId: appeal.check, reason: appeal.reason }];
  });
  return uniqBy(appeals, ({ attemptId, checkId }) => `${attemptId} ${checkId}`);
}

/** The ids of the checks that the grader was unsure of, by attempt. */
async function unsureChecks({ db, class: taught }: Teaching): Promise<Map<string, string[]>> {
  // Only with a literal does SQLite see that its partial index applies.
  const isUnsure = sql<boolean>`unsure != ''`;
  const rows = await db
    .selectFrom("attempt")
    .innerJoin("enrolment", "enrolment.id", "attempt.enrolmentId")
    .innerJoin("grading", "grading.id", "attempt.gradingId")
    .select(["attempt.id", "unsure"])
    .where("classId", "=", taught.id)
    .where("attempt.id", "in", db.selectFrom("grading").select("attemptId").where(isUnsure))
    .execute();
  return new Map(rows.map(({ id, unsure }) => [id, unsure.split(" ").filter(Boolean)]));
}

/** Only attempts that count towards a mark are worth an instructor's time. */
function unsureIn({ student, marks }: GradebookRow, unsure: Map<string, string[]>): Doubt[] {
  const counted = new Map<string, string>();
  for (const { items } of marks)
    for (const { best, exercise } of items)
      if (best && unsure.has(best.id)) counted.set(best.id, exercise);
  return [...counted].flatMap(([attemptId, exercise]) =>
    (unsure.get(attemptId) ?? []).map((checkId) => ({ student, exercise, attemptId, checkId })),
  );
}

async function stuckIn(
  { db, class: taught }: Teaching,
  students: Map<string, Student>,
): Promise<Queue["stuck"]> {
  const pending = await db
    .selectFrom("attempt")
    .innerJoin("enrolment", "enrolment.id", "attempt.enrolmentId")
    .select(["attempt.id as attemptId", "enrolmentId", "exercise", "retryAt"])
    .where("classId", "=", taught.id)
    .where("score", "is", null)
    .execute();
  return pending.flatMap(({ enrolmentId, retryAt, ...attempt }) => {
    const student = students.get(enrolmentId);
    return student && retryAt === null ? [{ ...attempt, student }] : [];
  });
}

export async function queueOf(visit: Teaching): Promise<Queue> {
  const students = await studentsOf(visit.db, visit.class.id);
  const byId = new Map(students.map((student) => [student.id, student]));
  const assignments = await assignmentsOf(visit.db, visit.class.id);
  const unsure = await unsureChecks(visit);
  const fromMarks = await mapRows(visit, assignments, students, (row) => ({
    claims: pairedWith(assignments, row.marks)
      .filter(({ mark }) => !mark.override && mark.claimed > mark.earned)
      .map((marked) => ({ ...marked, student: row.student })),
    unsure: unsureIn(row, unsure),
  }));
  return {
    claims: fromMarks.flatMap((each) => each.claims),
    appeals: await appealsIn(visit, byId),
    unsure: fromMarks.flatMap((each) => each.unsure),
    stuck: await stuckIn(visit, byId),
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
