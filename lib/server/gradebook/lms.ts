/** What each learning management system needs in a file of grades. */
import { maxBy } from "es-toolkit";
import { roundPoints, type Assignment } from "../assignments/assignment";
import { identityOf, type Student } from "../classes/enrolments";
import type { Line } from "../csv";
import { headerKey, isFromCanvas } from "../roster/columns";
import { CANVAS_ID, keysOf } from "../roster/identity";

export const LMS_IDS = ["canvas", "moodle", "brightspace"] as const;
export type LmsId = (typeof LMS_IDS)[number];

export type Grade = number | "excused";

/** The columns by which an LMS finds the students of one class. */
export type StudentLookup = {
  headers: string[];
  /** Nothing, for a student whom the LMS would not find. */
  cellsOf: (student: Student) => string[] | undefined;
};

export type Lms = {
  name: string;
  /** Nothing, where the roster has none of the columns that it needs. */
  findingIn: (columns: string[], students: Student[]) => StudentLookup | undefined;
  /** A title that the LMS reads as nothing but a title. */
  titleFrom: (title: string) => string;
  headerOf: (title: string, assignment: Assignment) => string;
  /** Nothing, for a grade that its file cannot express. */
  cellOf: (grade: Grade, assignment: Assignment) => string | number | undefined;
  /** It takes no grade above the assignment's points. */
  isCapped?: boolean;
  pointsRow?: (assignments: Assignment[]) => Line;
  lastColumn?: { header: string; cell: string };
};

/** The roster's own spelling of a header. */
const inRoster = (columns: string[], wanted: string): string | undefined =>
  columns.find((column) => headerKey(column) === headerKey(wanted));

function cellsUnder(columns: string[], wanted: string[]): (student: Student) => string[] {
  const headers = wanted.map((each) => inRoster(columns, each));
  return (student) => {
    const identity = identityOf(student);
    return headers.map((header) => (header && identity[header]) ?? "");
  };
}

const CANVAS_IDS = ["ID", "SIS User ID", "SIS Login ID"];

const canvas: Lms = {
  name: "Canvas",
  findingIn(columns) {
    if (!isFromCanvas(columns)) return undefined;
    const cellsOf = cellsUnder(columns, [
      "Student",
      "LastName",
      "FirstName",
      "Section",
      ...CANVAS_IDS,
    ]);
    return {
      headers: ["Student", ...CANVAS_IDS, "Section"],
      cellsOf(student) {
        // Another list's "ID" may be the number of somebody else in Canvas.
        if (!isFromCanvas(Object.keys(identityOf(student)))) return undefined;
        const [whole, last, first, section = "", ...ids] = cellsOf(student);
        const name = whole || [last, first].filter(Boolean).join(", ") || student.name;
        return ids.some(Boolean) ? [name, ...ids, section] : undefined;
      },
    };
  },
  // It takes "Final Score" for one of its own totals, and "(12)" for an assignment's id.
  titleFrom: (title) =>
    title
      .replace(/\b(Current|Final|Override)\s+(Score|Points|Grade|Status)/gi, "$1 ($2)")
      .replace(/\((\d+)\)$/, "[$1]"),
  headerOf: (title) => title,
  cellOf: (grade) => (grade === "excused" ? "EX" : grade),
  pointsRow: (assignments) => [
    ...["Points Possible", "", "", "", ""],
    ...assignments.map(({ points }) => points),
  ],
};

/** Ids that other systems made up, and that Moodle cannot know. */
const NOT_IN_MOODLE = [
  CANVAS_ID,
  ...[...CANVAS_IDS, "Integration ID", "OrgDefinedId"].map(headerKey),
];
const MOODLE_FIELDS = [
  { meaning: "email", header: "Email address" },
  { meaning: "id", header: "ID number" },
  { meaning: "login", header: "Username" },
];
const IN_MOODLE = MOODLE_FIELDS.map(({ header }) => headerKey(header));

/** A student's cell for each of those fields. Moodle's own column wins over another roster's. */
function moodleKeysOf(student: Student): (string | undefined)[] {
  const identity = identityOf(student);
  const keys = keysOf(identity).filter(({ kind }) => !NOT_IN_MOODLE.includes(kind));
  return MOODLE_FIELDS.map(({ meaning }) => {
    const fitting = keys.filter((key) => key.meaning === meaning);
    const key = fitting.find(({ header }) => IN_MOODLE.includes(headerKey(header))) ?? fitting[0];
    // The # is Brightspace's, and no part of the username.
    return key && identity[key.header]?.replace(/^#/, "");
  });
}

const moodle: Lms = {
  name: "Moodle",
  /** It maps one column. With a blank there it gives up, or gives the row to the student above. */
  findingIn(_, students) {
    const keys = new Map(students.map((student) => [student, moodleKeysOf(student)]));
    const fields = MOODLE_FIELDS.map(({ header }, index) => ({
      header,
      index,
      found: [...keys.values()].filter((cells) => cells[index]).length,
    }));
    const field = maxBy(fields, ({ found }) => found);
    if (!field?.found) return undefined;
    return {
      headers: [field.header, "Name"],
      cellsOf(student) {
        const key = keys.get(student)?.[field.index];
        return key ? [key, student.name] : undefined;
      },
    };
  },
  titleFrom: (title) => title,
  // An item that an import makes is out of 100, and a higher grade stops the import.
  headerOf: (title) => `${title} (%)`,
  cellOf: (grade, { points }) =>
    grade === "excused" || points === 0
      ? undefined
      : Math.min(100, roundPoints((grade / points) * 100)),
  isCapped: true,
};

const brightspace: Lms = {
  name: "Brightspace",
  findingIn(columns) {
    const headers = ["OrgDefinedId", "Username"].filter((each) => inRoster(columns, each));
    if (headers.length === 0) return undefined;
    const cellsOf = cellsUnder(columns, headers);
    return {
      headers,
      cellsOf(student) {
        const cells = cellsOf(student);
        return cells.some((cell) => cell.replace(/^#/, "")) ? cells : undefined;
      },
    };
  },
  // Angle brackets enclose an item's settings.
  titleFrom: (title) => title.replaceAll("<", "(").replaceAll(">", ")"),
  headerOf: (title, { points }) => `${title} Points Grade <Numeric MaxPoints:${points}>`,
  cellOf: (grade) => (grade === "excused" ? undefined : grade),
  lastColumn: { header: "End-of-Line Indicator", cell: "#" },
};

export const LMSS: Record<LmsId, Lms> = { canvas, moodle, brightspace };
