/** What a class has done, summed by the database so that only failures travel as rows. */
import { sql, type SelectQueryBuilder } from "kysely";
import { traitsOf } from "../../exercises/kinds";
import type { Teaching } from "../authority";
import type { Tables } from "../db/tables";
import { enrolmentIdsIn } from "../sections/scope";

export type Failure = {
  enrolmentId: string;
  exercise: string;
  failed: string;
  /** The answer, unless it is known not to be a choice among options. */
  choices: string | null;
  passedLater: boolean;
};

export type Work = {
  /** For each student who has begun. */
  passesBy: Map<string, number>;
  /** How many students have a graded attempt at each exercise. */
  triedAt: Map<string, number>;
  /** Oldest first. What a student tries after passing is curiosity, and is left out. */
  failures: Failure[];
  /** Where a student has passed, but only with a line that the grader is unsure of. */
  provisional: { enrolmentId: string; exercise: string }[];
};

/** Practice at these exercises, or all that was handed in to one graded assignment. */
export type Topic = { exercises: string[] } | { assignmentId: string };

/** With more exercises than this, it is quicker to read all of a student's attempts. */
const MAX_SEARCHED = 30;

function attemptsAt(visit: Teaching, topic: Topic): SelectQueryBuilder<Tables, "attempt", object> {
  const students = enrolmentIdsIn(visit)
    .where("previewOf", "is", null)
    .where("removedAt", "is", null);
  const attempts = visit.db.selectFrom("attempt").where("attempt.enrolmentId", "in", students);
  if ("assignmentId" in topic)
    return attempts.where("attempt.assignmentId", "=", topic.assignmentId);
  // SQLite would search the index once for each student and exercise. An expression stops that.
  const exercise =
    topic.exercises.length > MAX_SEARCHED ? sql`attempt.exercise || ''` : sql`attempt.exercise`;
  return attempts.where("attempt.assignmentId", "is", null).where(exercise, "in", topic.exercises);
}

async function failuresAt(visit: Teaching, topic: Topic): Promise<Failure[]> {
  const isGraded = "assignmentId" in topic;
  const withOptions = (isGraded ? [] : topic.exercises).filter((id) => {
    const exercise = visit.course.exercises.get(id);
    return exercise && traitsOf(exercise).options;
  });
  const rows = await attemptsAt(visit, topic)
    .innerJoin("grading", "grading.id", "attempt.gradingId")
    .select(["enrolmentId", "exercise", "failed", "receivedAt"])
    .select((column) => [
      column
        .case()
        .when(isGraded ? column.lit(true) : column("exercise", "in", ["", ...withOptions]))
        .then(column.ref("answer"))
        .end()
        .as("choices"),
      column
        .selectFrom("attempt as pass")
        .select(({ fn }) => fn.min("pass.receivedAt").as("at"))
        .whereRef("pass.enrolmentId", "=", "attempt.enrolmentId")
        .whereRef("pass.exercise", "=", "attempt.exercise")
        .where("pass.assignmentId", isGraded ? "=" : "is", isGraded ? topic.assignmentId : null)
        .where("pass.passed", "=", 1)
        .as("passedAt"),
    ])
    .where("attempt.passed", "=", 0)
    .orderBy("receivedAt")
    .orderBy("claimedAt")
    .execute();
  return rows.flatMap(({ receivedAt, passedAt, ...failure }) =>
    receivedAt <= (passedAt ?? Infinity) ? [{ ...failure, passedLater: passedAt !== null }] : [],
  );
}

/** Only passes of the `needed` exercises, if they are given, are counted for a student. */
export async function workOn(
  visit: Teaching,
  topic: Topic,
  needed: string[] | undefined,
): Promise<Work> {
  const attempts = attemptsAt(visit, topic);
  const byStudent = await attempts
    .select("enrolmentId as key")
    .select(({ fn }) => {
      const passes = fn.count("exercise").distinct().filterWhere("passed", "=", 1);
      return (needed ? passes.filterWhere("exercise", "in", needed) : passes).as("count");
    })
    .groupBy("enrolmentId")
    .execute();
  const byExercise = await attempts
    .select("exercise as key")
    .select(({ fn }) => fn.count("enrolmentId").distinct().as("count"))
    .where("passed", "is not", null)
    .groupBy("exercise")
    .execute();
  const asMap = (rows: typeof byStudent): Map<string, number> =>
    new Map(rows.map(({ key, count }) => [key, Number(count)]));
  return {
    passesBy: asMap(byStudent),
    triedAt: asMap(byExercise),
    failures: await failuresAt(visit, topic),
    provisional: await attempts
      .select(["enrolmentId", "exercise"])
      .where("passed", "=", 1)
      .groupBy(["enrolmentId", "exercise"])
      .having(({ fn }) => fn.min("unsure"), "=", 1)
      .execute(),
  };
}
