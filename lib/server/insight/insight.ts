import { groupBy, memoize, sumBy } from "es-toolkit";
import { z } from "zod";
import { entryOf } from "../../exercises/entry-of";
import { chosenText, labelOf, traitsOf } from "../../exercises/kinds";
import { parseVariantId } from "../../exercises/variants/id";
import { routine } from "../api/operation";
import { assignmentIn, type Assignment } from "../assignments/assignment";
import { marker, type Teaching } from "../authority";
import { titleOf, withVariants } from "../../catalogue/catalogue";
import { studentsOf } from "../classes/enrolments";
import { id } from "../fields";
import { slotsOf } from "../graded/terms";
import { report } from "../reports/report";
import { clearMatches } from "../roster/matches";
import { narrowedTo } from "../sections/sections";
import { workOn, type Failure, type Topic, type Work } from "./work";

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
  /** Of those who have mended it, how many have only a provisional pass. */
  provisional: number;
};

export type Insight = {
  students: { notJoined: number; notStarted: number; working: number; finished: number };
  /** Of those who have finished, how many have only a provisional pass somewhere. */
  provisional: number;
  hardest: Bar[];
  failedLines: Bar[];
  wrongOptions: Bar[];
  /** A projector says nothing of the answers to a graded assignment until its solutions are released. */
  isHeld?: boolean;
  /** Left out for a projector. */
  notStarted?: { id: string; name: string; hasJoined: boolean }[];
};

type Fault = Pick<Bar, "label" | "detail">;

/** Each student has a variant of their own, so the variants of a template make one bar. */
function familyOf(exercise: string): string {
  const template = parseVariantId(exercise)?.template;
  return template ? `variants of ${template}` : exercise;
}

/** Counts students, not attempts, so that one who tries twenty times weighs as much as any other. */
function barsOf(
  visit: Teaching,
  { failures, triedAt, provisional }: Work,
  faultsIn: (attempt: Failure) => Fault[],
): Bar[] {
  const bars = Object.entries(groupBy(failures, ({ exercise }) => familyOf(exercise))).flatMap(
    ([exercise, atExercise]) => {
      const histories = Object.values(
        groupBy(atExercise, (each) => each.enrolmentId + each.exercise),
      );
      const inDoubt = new Set(
        provisional.flatMap((each) =>
          familyOf(each.exercise) === exercise ? [each.enrolmentId] : [],
        ),
      );
      const title = titleOf(visit.course, atExercise[0]?.exercise ?? exercise);
      const tried = sumBy([...triedAt], ([id, count]) => (familyOf(id) === exercise ? count : 0));
      const tally = new Map<string, Bar>();
      for (const history of histories) {
        const keyOf = ({ label, detail }: Fault): string => `${label} ${detail}`;
        const faults = history.map(faultsIn);
        const remaining = history[0]?.passedLater ? [] : (faults.at(-1) ?? []).map(keyOf);
        for (const [key, fault] of new Map(faults.flat().map((each) => [keyOf(each), each]))) {
          const bar = tally.get(key) ?? {
            ...fault,
            exercise,
            title,
            tried,
            ever: 0,
            still: 0,
            provisional: 0,
          };
          bar.ever += 1;
          if (remaining.includes(key)) bar.still += 1;
          if (inDoubt.has(history[0]?.enrolmentId ?? "")) bar.provisional += 1;
          tally.set(key, bar);
        }
      }
      return [...tally.values()];
    },
  );
  // One more in the divisor keeps "1 of 1" from heading the chart.
  const weight = ({ ever, still, tried }: Bar): number => (ever + still) / (tried + 1);
  return bars.sort((a, b) => weight(b) - weight(a)).slice(0, BARS);
}

/** A student has finished with `size` passes, among the `needed` exercises if those are the same for all. */
type Goal = { topic: Topic; needed?: string[]; size: number };

function goalOf({ course }: Teaching, assignment: Assignment | undefined): Goal {
  if (assignment?.graded)
    return { topic: { assignmentId: assignment.id }, size: slotsOf(assignment.graded).length };
  const assigned = assignment?.items.map(({ exercise }) => exercise);
  // The course is finished without its optional practice.
  const needed =
    assigned ?? course.outline.flatMap((lesson) => lesson.exercises.map(({ id }) => id));
  const exercises = assigned ?? [...course.exercises.keys()];
  return { topic: { exercises }, needed, size: needed.length };
}

export async function insightInto(
  visit: Teaching,
  { assignmentId, withNames }: { assignmentId?: string; withNames: boolean },
): Promise<Insight> {
  const assignment = assignmentId ? await assignmentIn(visit, assignmentId) : undefined;
  const { topic, needed, size } = goalOf(visit, assignment);
  const isHeld = !withNames && assignment?.graded !== undefined && assignment.releasedAt === null;
  const whole = await workOn(visit, topic, needed);
  const work = isHeld ? { ...whole, failures: [], provisional: [] } : whole;
  const { exercises } = await withVariants(
    visit.course,
    work.failures.map(({ exercise }) => exercise),
  );
  const listed = await studentsOf(visit);
  // Until they are confirmed, a student and their row of the roster would count as two.
  // A row that only resembles somebody stays, since it may be a student who has not come.
  const spokenFor = new Set(clearMatches(listed).map(({ row }) => row));
  const students = listed.filter((student) => !spokenFor.has(student));
  const idle = students.filter((student) => !work.passesBy.has(student.id));
  const notJoined = idle.filter(({ joinedAt }) => !joinedAt).length;
  const hasFinished = (id: string): boolean => !isHeld && (work.passesBy.get(id) ?? 0) >= size;
  const finished = [...work.passesBy.keys()].filter(hasFinished).length;
  const inDoubt = new Set(
    work.provisional.flatMap((each) =>
      !needed || needed.includes(each.exercise) ? [each.enrolmentId] : [],
    ),
  );
  const failedIn = ({ failed }: Failure): string[] => failed.split(" ");

  // Thousands of students fail the same few lines.
  const failedLines = memoize(
    (attempt: Failure): Fault[] => {
      const exercise = exercises.get(attempt.exercise);
      if (exercise && traitsOf(exercise).options) return [];
      return failedIn(attempt).map((check) => ({ label: labelOf(exercise, check) }));
    },
    { getCacheKey: ({ exercise, failed }) => `${exercise} ${failed}` },
  );

  function wrongOptions(attempt: Failure): Fault[] {
    const exercise = exercises.get(attempt.exercise);
    if (!attempt.choices || !exercise || !traitsOf(exercise).options) return [];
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
    provisional: [...inDoubt].filter(hasFinished).length,
    ...(isHeld && { isHeld }),
    hardest: barsOf(visit, work, ({ exercise }) => [{ label: titleOf(visit.course, exercise) }]),
    failedLines: barsOf(visit, work, failedLines),
    wrongOptions: barsOf(visit, work, wrongOptions),
    notStarted: withNames
      ? idle.map((each) => ({ id: each.id, name: each.name, hasJoined: each.joinedAt !== null }))
      : undefined,
  };
}

export const insight = routine(
  marker,
  { assignmentId: id.optional(), sectionId: id.optional(), withNames: z.boolean() },
  async (visit, { assignmentId, sectionId, withNames }): Promise<Insight> =>
    report(await narrowedTo(visit, sectionId), "insight", { assignmentId, withNames }),
);
