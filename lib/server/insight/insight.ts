import { groupBy, takeWhile } from "es-toolkit";
import { z } from "zod";
import { entryOf } from "../../exercises/entry-of";
import { chosenText, labelOf } from "../../exercises/labels";
import { operation } from "../api/operation";
import { assignmentIn } from "../assignments/assignment";
import { teacher, type Teaching } from "../authority";
import { titleOf } from "../catalogue";
import { studentsOf } from "../classes/enrolments";
import { id } from "../fields";
import { suggestedMatches } from "../roster/matches";

const BARS = 8;

/** Of the students who tried an exercise, how many `ever` went wrong here, and how many `still` do. */
export type Bar = {
  exercise: string;
  title: string;
  label: string;
  detail?: string;
  tried: number;
  ever: number;
  still: number;
};

export type Insight = {
  students: { notJoined: number; notStarted: number; working: number; finished: number };
  hardest: Bar[];
  failedLines: Bar[];
  wrongOptions: Bar[];
  /** Left out for a projector. */
  notStarted?: { id: string; name: string; hasJoined: boolean }[];
};

type Attempt = {
  enrolmentId: string;
  exercise: string;
  passed: 0 | 1 | null;
  failed: string | null;
  choices: string | null;
};

function attemptsAt(
  { db, course, class: taught }: Teaching,
  exercises: string[],
): Promise<Attempt[]> {
  const withOptions = exercises.filter((each) =>
    ["choice", "match"].includes(course.exercises.get(each)?.kind ?? ""),
  );
  return db
    .selectFrom("attempt")
    .innerJoin("enrolment", "enrolment.id", "attempt.enrolmentId")
    .leftJoin("grading", "grading.id", "attempt.gradingId")
    .select(["enrolmentId", "exercise", "passed", "failed"])
    .select((column) =>
      column
        .case()
        .when(column("passed", "=", 0).and("exercise", "in", ["", ...withOptions]))
        .then(column.ref("answer"))
        .end()
        .as("choices"),
    )
    .where("classId", "=", taught.id)
    .where("previewOf", "is", null)
    .where("removedAt", "is", null)
    .where("exercise", "in", exercises)
    .orderBy("receivedAt")
    .execute();
}

type Fault = Pick<Bar, "label" | "detail">;

/** Counts students, not attempts, so that one who tries twenty times weighs as much as any other. */
function barsOf(
  visit: Teaching,
  attempts: Attempt[],
  faultsIn: (attempt: Attempt) => Fault[],
): Bar[] {
  const graded = attempts.filter(({ passed }) => passed !== null);
  const bars = Object.entries(groupBy(graded, ({ exercise }) => exercise)).flatMap(
    ([exercise, atExercise]) => {
      const histories = Object.values(groupBy(atExercise, ({ enrolmentId }) => enrolmentId));
      const tally = new Map<string, Bar>();
      for (const history of histories) {
        const keyOf = ({ label, detail }: Fault): string => `${label} ${detail}`;
        // What a student tries after passing is curiosity.
        const faults = takeWhile(history, ({ passed }) => !passed).map(faultsIn);
        const remaining = history.some(({ passed }) => passed)
          ? []
          : (faults.at(-1) ?? []).map(keyOf);
        for (const [key, fault] of new Map(faults.flat().map((each) => [keyOf(each), each]))) {
          const bar = tally.get(key) ?? {
            ...fault,
            exercise,
            title: titleOf(visit.course, exercise),
            tried: histories.length,
            ever: 0,
            still: 0,
          };
          tally.set(key, {
            ...bar,
            ever: bar.ever + 1,
            still: bar.still + (remaining.includes(key) ? 1 : 0),
          });
        }
      }
      return [...tally.values()];
    },
  );
  // One more in the divisor keeps "1 of 1" from heading the chart.
  const weight = ({ ever, still, tried }: Bar): number => (ever + still) / (tried + 1);
  return bars.sort((a, b) => weight(b) - weight(a)).slice(0, BARS);
}

export async function insightInto(
  visit: Teaching,
  { assignmentId, withNames }: { assignmentId?: string; withNames: boolean },
): Promise<Insight> {
  const { exercises } = visit.course;
  const scope = assignmentId
    ? (await assignmentIn(visit, assignmentId)).items.map(({ exercise }) => exercise)
    : [...exercises.keys()];
  const attempts = await attemptsAt(visit, scope);
  const listed = await studentsOf(visit.db, visit.class.id);
  // Until they are confirmed, a student and their row of the roster would count as two.
  const spokenFor = new Set(suggestedMatches(listed).map(({ row }) => row));
  const students = listed.filter((student) => !spokenFor.has(student));
  const byStudent = groupBy(attempts, ({ enrolmentId }) => enrolmentId);
  const idle = students.filter((student) => !byStudent[student.id]);
  const notJoined = idle.filter(({ joinedAt }) => !joinedAt).length;
  const finished = Object.values(byStudent).filter(
    (own) =>
      new Set(own.filter(({ passed }) => passed).map(({ exercise }) => exercise)).size ===
      scope.length,
  ).length;
  const failedIn = ({ failed }: Attempt): string[] => (failed ? failed.split(" ") : []);

  function failedLines(attempt: Attempt): Fault[] {
    if (attempt.choices) return [];
    return failedIn(attempt).map((check) => ({
      label: labelOf(exercises.get(attempt.exercise), check),
    }));
  }

  function wrongOptions(attempt: Attempt): Fault[] {
    const exercise = exercises.get(attempt.exercise);
    if (!attempt.choices || !exercise) return [];
    const choices = JSON.parse(attempt.choices) as Record<string, string>;
    return failedIn(attempt).flatMap((check) => {
      const label = chosenText(exercise, check, entryOf(choices, check) ?? "");
      return label ? [{ label, detail: labelOf(exercise, check) }] : [];
    });
  }

  return {
    students: {
      notJoined,
      notStarted: idle.length - notJoined,
      working: students.length - idle.length - finished,
      finished,
    },
    hardest: barsOf(visit, attempts, ({ exercise }) => [
      { label: titleOf(visit.course, exercise) },
    ]),
    failedLines: barsOf(visit, attempts, failedLines),
    wrongOptions: barsOf(visit, attempts, wrongOptions),
    notStarted: withNames
      ? idle.map((each) => ({ id: each.id, name: each.name, hasJoined: each.joinedAt !== null }))
      : undefined,
  };
}

export const insight = operation(
  teacher,
  { assignmentId: id.optional(), withNames: z.boolean() },
  insightInto,
);
