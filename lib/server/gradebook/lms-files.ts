/**
 * An LMS reads a blank cell as an order to erase the grade, so these files have none. Assignments
 * share a file only if the same students have a grade in them.
 */
import { groupBy } from "es-toolkit";
import type { SentFile } from "../api/operation";
import { assignmentsOf, type Assignment } from "../assignments/assignment";
import type { Teaching } from "../authority";
import { rosterColumnsOf, studentsOf, type Student } from "../classes/enrolments";
import { csvFile, type Line } from "../csv";
import { courseOf } from "../lti/courses";
import { holdsIn } from "../lti/roster/holds";
import { noSuch, refuse } from "../refusal";
import { mapRows } from "./gradebook";
import { LMSS, type Grade, type Lms, type LmsId } from "./lms";
import { isProvisional } from "./mark";

/** As much of a mark as the files and their plan need. */
type Brief = { grade: Grade | null; isProvisional: boolean; isPending: boolean; isHeld: boolean };

type Row = { student: Student; identity: string[]; marks: Brief[] };

/** `cells` has only the rows that have a grade for the file. */
type Column = { assignment: Assignment; header: string; cells: Map<Row, Line[number]> };

type Table = {
  lms: Lms;
  headers: string[];
  assignments: Assignment[];
  rows: Row[];
  columns: Column[];
  unknown: Student[];
};

/** Canvas reads the first column that has a header, so the later of two that are alike is numbered. */
function headersOf(lms: Lms, assignments: Assignment[], taken: string[]): Map<Assignment, string> {
  const used = new Set(taken.map((header) => header.toLowerCase()));
  const headers = new Map<Assignment, string>();
  const byAge = assignments.toSorted((a, b) => a.createdAt - b.createdAt || (a.id < b.id ? -1 : 1));
  for (const assignment of byAge) {
    const title = lms.titleFrom(assignment.title);
    let free = title;
    for (let number = 2; used.has(free.toLowerCase()); number++) free = `${title} [${number}]`;
    used.add(free.toLowerCase());
    headers.set(assignment, lms.headerOf(free, assignment));
  }
  return headers;
}

async function tableFor(visit: Teaching, lms: Lms): Promise<Table> {
  const students = await studentsOf(visit);
  const { headers, cellsOf } =
    lms.findingIn(rosterColumnsOf(visit.group), students) ??
    refuse(
      `${lms.name} identifies students by its own ids. Import its gradebook export as the roster first.`,
    );
  const assignments = await assignmentsOf(visit.db, visit.group.id);
  const course = await courseOf(visit.db, visit.group.id);
  const holdOf = course && (await holdsIn(visit.db, course));
  const everyone = await mapRows(visit, assignments, students, ({ student, marks }) => ({
    student,
    identity: cellsOf(student) ?? [],
    marks: marks.map((mark, index): Brief => {
      const assignment = assignments[index];
      const isHeld = Boolean(assignment && holdOf?.(student, { assignment, mark }));
      const grade = isHeld ? null : mark.grade;
      return { grade, isProvisional: isProvisional(mark), isPending: mark.isPending, isHeld };
    }),
  }));
  const rows = everyone.filter(({ identity }) => identity.length > 0);

  const titles = headersOf(lms, assignments, headers);
  const columns = assignments.map((assignment, index) => {
    const cells: Column["cells"] = new Map();
    for (const row of rows) {
      const grade = row.marks[index]?.grade ?? null;
      const cell = grade === null ? undefined : lms.cellOf(grade, assignment);
      if (cell !== undefined) cells.set(row, cell);
    }
    return { assignment, header: titles.get(assignment) ?? "", cells };
  });
  const unknown = students.filter((student) => student.identity && !cellsOf(student));
  return { lms, headers, assignments, rows, columns, unknown };
}

type File = { columns: Column[]; rows: Row[] };

/** The one with the most grades comes first. */
function filesOf({ columns, rows }: Table): File[] {
  const whoIsGraded = ({ cells }: Column): string =>
    rows.map((row) => (cells.has(row) ? "y" : "n")).join("");
  const sizeOf = (file: File): number => file.columns.length * file.rows.length;
  return Object.values(groupBy(columns, whoIsGraded))
    .map((group) => ({ columns: group, rows: rows.filter((row) => group[0]?.cells.has(row)) }))
    .filter((file) => sizeOf(file) > 0)
    .sort((a, b) => sizeOf(b) - sizeOf(a));
}

function linesOf({ lms, headers }: Table, { columns, rows }: File): Line[] {
  const { pointsRow, lastColumn } = lms;
  return [
    [
      ...headers,
      ...columns.map(({ header }) => header),
      ...(lastColumn ? [lastColumn.header] : []),
    ],
    ...(pointsRow ? [pointsRow(columns.map(({ assignment }) => assignment))] : []),
    ...rows.map((row) => [
      ...row.identity,
      ...columns.flatMap(({ cells }) => cells.get(row) ?? []),
      ...(lastColumn ? [lastColumn.cell] : []),
    ]),
  ];
}

/** The file that holds an assignment, or else the first. */
export async function lmsFile(
  visit: Teaching,
  lmsId: LmsId,
  assignmentId?: string,
): Promise<SentFile> {
  const table = await tableFor(visit, LMSS[lmsId]);
  if (assignmentId && !table.assignments.some(({ id }) => id === assignmentId))
    noSuch("assignment");
  const files = filesOf(table);
  const index = files.findIndex(
    ({ columns }) =>
      !assignmentId || columns.some(({ assignment }) => assignment.id === assignmentId),
  );
  const part = files.length > 1 && index >= 0 ? ` ${index + 1} of ${files.length}` : "";
  // With no grade yet, it is a list of students, whose import changes nothing.
  const file = files[index] ?? { columns: [], rows: table.rows };
  return csvFile(`${visit.group.name} ${lmsId}${part}`, linesOf(table, file));
}

/** A grade that the file cannot carry as it is, and that the instructor must enter. */
export type ManualGrade = { student: string; assignment: string; grade: Grade; points: number };

/** The students of one assignment about whom there is something to say. */
export type Affected = { assignment: string; students: string[] };

export type LmsPlan = {
  lmsId: LmsId;
  name: string;
  /** The column by which the LMS finds students. */
  foundBy: string;
  files: { assignments: Pick<Assignment, "id" | "title" | "points">[]; students: number }[];
  byHand: ManualGrade[];
  /** In the files, though peer reviews or rulings can still change them. */
  provisional: Affected[];
  /** Left out while their work is being graded. */
  pending: Affected[];
  /** Left out, like the marks that a linked LMS is not sent. */
  held: Affected[];
  /** Left out of a file because nobody has claimed their row. */
  unclaimed: string[];
  /** Assignments in which nobody has a grade that the file can carry. */
  ungraded: string[];
  /** Students of the roster who lack what the LMS finds them by. */
  unknown: string[];
};

function byHandIn({ lms, columns, rows }: Table): ManualGrade[] {
  return columns.flatMap(({ assignment: { title, points }, cells }, index) =>
    rows.flatMap((row) => {
      const grade = row.marks[index]?.grade ?? null;
      if (grade === null || points === 0) return [];
      const isCut = lms.isCapped && grade !== "excused" && grade > points;
      return isCut || !cells.has(row)
        ? [{ student: row.student.name, assignment: title, grade, points }]
        : [];
    }),
  );
}

function affectedIn(
  { columns, rows }: Table,
  applies: (mark: Brief, isInFile: boolean) => boolean,
): Affected[] {
  return columns.flatMap(({ assignment, cells }, index) => {
    const students = rows
      .filter((row) => row.marks[index] && applies(row.marks[index], cells.has(row)))
      .map(({ student }) => student.name);
    return students.length > 0 ? [{ assignment: assignment.title, students }] : [];
  });
}

function unclaimedIn({ columns, rows }: Table): string[] {
  const isLeftOut = ({ marks }: Row): boolean =>
    columns.some(({ cells }, index) => cells.size > 0 && marks[index]?.grade === null);
  return rows
    .filter((row) => row.student.joinedAt === null && isLeftOut(row))
    .map(({ student }) => student.name);
}

export async function lmsPlan(visit: Teaching, lmsId: LmsId): Promise<LmsPlan> {
  const table = await tableFor(visit, LMSS[lmsId]);
  return {
    lmsId,
    name: table.lms.name,
    foundBy: table.headers[0] ?? "",
    files: filesOf(table).map(({ columns, rows }) => ({
      assignments: columns.map(({ assignment: { id, title, points } }) => ({ id, title, points })),
      students: rows.length,
    })),
    byHand: byHandIn(table),
    provisional: affectedIn(table, (mark, isInFile) => isInFile && mark.isProvisional),
    pending: affectedIn(table, ({ grade, isPending }) => grade === null && isPending),
    held: affectedIn(table, ({ isHeld }) => isHeld),
    unclaimed: unclaimedIn(table),
    unknown: table.unknown.map(({ name }) => name),
    ungraded: table.columns.flatMap(({ assignment, cells }) =>
      cells.size > 0 ? [] : [assignment.title],
    ),
  };
}
