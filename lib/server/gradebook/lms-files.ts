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
import { noSuch, refuse } from "../refusal";
import { mapRows } from "./gradebook";
import { LMSS, type Grade, type Lms, type LmsId } from "./lms";

type Row = { student: Student; identity: string[]; grades: (Grade | null)[] };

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
  const students = await studentsOf(visit.db, visit.class.id);
  const { headers, cellsOf } =
    lms.findingIn(rosterColumnsOf(visit.class), students) ??
    refuse(
      `${lms.name} knows students by its own ids. Import its gradebook export as the roster first.`,
    );
  const assignments = await assignmentsOf(visit.db, visit.class.id);
  const everyone = await mapRows(visit, assignments, students, ({ student, marks }) => ({
    student,
    identity: cellsOf(student) ?? [],
    grades: marks.map(({ grade }) => grade),
  }));
  const rows = everyone.filter(({ identity }) => identity.length > 0);

  const titles = headersOf(lms, assignments, headers);
  const columns = assignments.map((assignment, index) => {
    const cells: Column["cells"] = new Map();
    for (const row of rows) {
      const grade = row.grades[index] ?? null;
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
  return csvFile(`${visit.class.name} ${lmsId}${part}`, linesOf(table, file));
}

/** A grade that the file cannot carry as it is, and that the instructor must enter. */
export type ByHand = { student: string; assignment: string; grade: Grade; points: number };

export type LmsPlan = {
  lmsId: LmsId;
  name: string;
  /** The column by which the LMS finds students. */
  foundBy: string;
  files: { assignments: Pick<Assignment, "id" | "title" | "points">[]; students: number }[];
  byHand: ByHand[];
  /** Assignments in which nobody has a grade that the file can carry. */
  ungraded: string[];
  /** Students of the roster who lack what the LMS finds them by. */
  unknown: string[];
};

function byHandIn({ lms, columns, rows }: Table): ByHand[] {
  return columns.flatMap(({ assignment: { title, points }, cells }, index) =>
    rows.flatMap((row) => {
      const grade = row.grades[index] ?? null;
      if (grade === null || points === 0) return [];
      const isCut = lms.isCapped && grade !== "excused" && grade > points;
      return isCut || !cells.has(row)
        ? [{ student: row.student.name, assignment: title, grade, points }]
        : [];
    }),
  );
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
    unknown: table.unknown.map(({ name }) => name),
    ungraded: table.columns.flatMap(({ assignment, cells }) =>
      cells.size > 0 ? [] : [assignment.title],
    ),
  };
}
