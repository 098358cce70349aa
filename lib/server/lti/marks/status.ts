/** What the staff are shown of the marks' way to the LMS. */
import { groupBy, partition, sortBy } from "es-toolkit";
import { assignmentsOf, type Assignment } from "../../assignments/assignment";
import type { Teaching } from "../../authority";
import { studentsOf, type Student } from "../../classes/enrolments";
import { onePageOf } from "../../classes/paging";
import type { Problem } from "../../db/lti-mark-tables";
import type { Row } from "../../db/tables";
import { enrolmentIdsIn } from "../../sections/scope";
import { courseOf, type Course } from "../courses";
import { columnsOf } from "../links/columns";
import type { Hold } from "../roster/holds";
import { NO_SCORE, scoreIn, type Score } from "./score";
import { mapWanted, type WantedCell } from "./wanted";

export type Status = {
  state:
    | "arrived"
    | "waiting"
    | "failed"
    | "held"
    | "pending"
    | "excused"
    | "capped"
    | "no mark"
    | "no points"
    | "no column"
    | "unknown student"
    | "never came"
    | "removed"
    | Hold;
  /** What the LMS last took. */
  arrived?: { score: Score; at: number };
  failure?: { problem: Problem; message: string; nextTryAt: number };
  canSendAgain?: boolean;
};

type Queued = Row<"ltiMark">;

function failureIn(row: Queued, pauses: Row<"ltiPause">[]): Status["failure"] {
  if (row.sendAt === null) return undefined;
  const holding = pauses.filter(({ columnId }) => columnId === null || columnId === row.columnId);
  const cause = [...holding, row].find(({ problem }) => problem !== null);
  const nextTryAt = Math.max(row.sendAt, ...holding.map(({ until }) => until));
  if (!cause?.problem) return undefined;
  return { problem: cause.problem, message: cause.message ?? "", nextTryAt };
}

function statusIn(
  { kind, score }: WantedCell,
  row: Queued | undefined,
  { platform }: Course,
  pauses: Row<"ltiPause">[],
): Status {
  const facts = row && {
    arrived: row.arrived ? { score: scoreIn(row.arrived), at: row.arrivedAt ?? 0 } : undefined,
    failure: failureIn(row, pauses),
    canSendAgain: true,
  };
  const isQueued = !score || JSON.stringify(score) === (row?.score ?? NO_SCORE);
  if (facts?.failure) return { ...facts, state: "failed" };
  if (!isQueued || (row && row.sendAt !== null)) return { ...facts, state: "waiting" };
  if (kind !== "mark") return { ...facts, state: kind };
  const isCapped = platform.product === "moodle" && (score?.points ?? 0) > (score?.maximum ?? 0);
  return { ...facts, state: isCapped ? "capped" : "arrived" };
}

type StatusesOf = (student: Student, cell: WantedCell) => Status;

/** Gives a look-up for the students whom the visit may see, or for the one given. */
async function statusesIn(visit: Teaching, course: Course, only?: Student): Promise<StatusesOf> {
  const { db } = visit;
  const ids = only ? [only.id] : enrolmentIdsIn(visit);
  const known = await db
    .selectFrom("ltiStudent")
    .select(["enrolmentId", "subject"])
    .where("enrolmentId", "in", ids)
    .where("issuer", "=", course.platform.issuer)
    .execute();
  const subjects = new Map(known.map(({ enrolmentId, subject }) => [enrolmentId, subject]));
  const columns = groupBy(await columnsOf(db, course.classId), (each) => each.assignmentId);
  const rows = await db
    .selectFrom("ltiMark")
    .innerJoin("ltiColumn", "ltiColumn.id", "ltiMark.columnId")
    .selectAll("ltiMark")
    .select("assignmentId")
    .where("enrolmentId", "in", ids)
    .execute();
  const rowsAt = groupBy(rows, (row) => `${row.assignmentId} ${row.enrolmentId}`);
  const pauses = await db
    .selectFrom("ltiPause")
    .selectAll()
    .where("platformId", "=", course.platformId)
    .execute();

  return (student, cell) => {
    if (student.removedAt !== null) return { state: "removed" };
    const subject = subjects.get(student.id);
    const own = rowsAt[`${cell.assignment.id} ${student.id}`] ?? [];
    // This includes the emptying of a cell that a wrong match had filled.
    const failed = own.find((row) => failureIn(row, pauses));
    if (failed) return statusIn(cell, failed, course, pauses);
    const [first, ...others] = (columns[cell.assignment.id] ?? []).map(({ id }) => {
      const row = own.find((each) => each.columnId === id && each.subject === subject);
      return statusIn(cell, row, course, pauses);
    });
    if (!first) return { state: "no column" };
    if (subject === undefined) return { state: "unknown student" };
    if (first.state === "no mark" && cell.isOverdue) return { ...first, state: "never came" };
    return others.find(({ state }) => state === "waiting") ?? first;
  };
}

/** Nothing, if the class is not linked. */
export async function markStatusOf(
  visit: Teaching,
  student: Student,
  assignmentId: string,
): Promise<Status | undefined> {
  const course = await courseOf(visit.db, visit.group.id);
  if (!course) return undefined;
  const all = await assignmentsOf(visit.db, visit.group.id);
  const assignments = all.filter(({ id }) => id === assignmentId);
  const statusOf = await statusesIn(visit, course, student);
  const [status] = await mapWanted(
    visit,
    course,
    assignments,
    [student],
    (_, [cell]) => cell && statusOf(student, cell),
  );
  return status;
}

type Titled = Pick<Assignment, "id" | "title">;

/** One mark, or with no assignment all the marks of a student, for one reason. */
export type Line = { student: Pick<Student, "id" | "name">; assignment?: Titled; status: Status };

export type Tally = Record<"arrived" | "waiting" | "held" | "notSent", number>;

export type Delivery = {
  assignments: (Titled & Tally & { hasColumn: boolean })[];
  hasFailures: boolean;
  problems: { shown: Line[]; page: number; pages: number; total: number };
};

const A_PAGE = 25;

const TALLIED_AS: Partial<Record<Status["state"], keyof Tally>> = {
  arrived: "arrived",
  capped: "arrived",
  waiting: "waiting",
  pending: "waiting",
  held: "held",
  unconfirmed: "held",
  "unmatched work": "held",
  "erased work": "notSent",
  failed: "notSent",
  excused: "notSent",
  "no points": "notSent",
  "no column": "notSent",
  "unknown student": "notSent",
  "never came": "notSent",
};

const LISTED_ONCE: Status["state"][] = ["unconfirmed", "unknown student", "never came"];
const LISTED: Status["state"][] = [
  "failed",
  "excused",
  "capped",
  ...LISTED_ONCE,
  "unmatched work",
  "erased work",
];

/** It reads the whole class, so it is made as a report. */
export async function markDelivery(visit: Teaching, page?: string): Promise<Delivery | undefined> {
  const course = await courseOf(visit.db, visit.group.id);
  if (!course) return undefined;
  const assignments = await assignmentsOf(visit.db, visit.group.id);
  const columns = await columnsOf(visit.db, visit.group.id);
  const statusOf = await statusesIn(visit, course);
  const tallies = assignments.map(({ id, title }) => {
    const hasColumn = columns.some(({ assignmentId }) => assignmentId === id);
    return { id, title, hasColumn, arrived: 0, waiting: 0, held: 0, notSent: 0 };
  });

  const lines = await mapWanted(
    visit,
    course,
    assignments,
    await studentsOf(visit),
    (each, cells) => {
      const student = { id: each.id, name: each.name };
      const own = cells.flatMap((cell, index): Line[] => {
        const status = statusOf(each, cell);
        const tally = tallies[index];
        const counted = TALLIED_AS[status.state];
        const isBlank =
          cell.kind === "no mark" && ["no column", "unknown student"].includes(status.state);
        if (!tally || !counted || isBlank) return [];
        tally[counted] += 1;
        return LISTED.includes(status.state) ? [{ student, assignment: tally, status }] : [];
      });
      const [once, rest] = partition(own, ({ status }) => LISTED_ONCE.includes(status.state));
      return [...rest, ...once.slice(0, 1).map(({ status }) => ({ student, status }))];
    },
  );
  const problems = sortBy(lines.flat(), [({ status }) => LISTED.indexOf(status.state)]);
  return {
    assignments: tallies,
    hasFailures: problems.some(({ status }) => status.state === "failed"),
    problems: { ...onePageOf(problems, A_PAGE, page), total: problems.length },
  };
}
