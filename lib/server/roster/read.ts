import { MAX_STUDENTS, type Identity } from "../classes/enrolments";
import { MAX_NAME_LENGTH } from "../fields";
import { refuse } from "../refusal";
import { headerKey, isKey, type Meaning } from "./columns";
import { keysOf, nameFrom } from "./identity";
import { tableIn, type Table } from "./table";

const MAX_KEPT_COLUMNS = 20;
export const MAX_CELL_LENGTH = 300;
const STAFF =
  /\b(?:instructor|(?:editing)?teacher|assistant|ta|tutor|designer|observer|admin|administrator|manager|trainer|lecturer|professor|grader|faculty|staff|dozent|docent|profesor)s?\b|教师|教師|助教|교수|조교/i;
/** What follows is a detail, as in "Student - Tutor group 3". */
const STUDENT = /^(?:student|learner)\s*[-–:(]/i;
/** Canvas translates its test student's name, and always gives it a SHA-1 as its login. */
const TEST_LOGIN = /^[0-9a-f]{40}$/;

export type RosterRow = { number: number; name: string; identity: Identity };

export type Roster = {
  /** Kept with each student, and written to exports. */
  columns: string[];
  /** Left out, unless asked for. */
  otherColumns: string[];
  rows: RosterRow[];
  skipped: { number: number; cause: string }[];
};

type Row = Table["rows"][number];

const cellOf = ({ meanings }: Table, { cells }: Row, meaning: Meaning): string =>
  cells[meanings.indexOf(meaning)] ?? "";

const nameIn = ({ meanings }: Table, { cells }: Row): string => nameFrom(meanings, cells);

const isStaff = (role: string): boolean =>
  !STUDENT.test(role) && STAFF.test(role.replace(/(?<=[a-z])(?=[A-Z])|_/g, " "));

function isTestStudent(table: Table, row: Row): boolean {
  const hasTestName = nameIn(table, row) === "Test Student";
  if (!hasTestName && row !== table.rows.at(-1)) return false;
  const keys = table.headers.map(headerKey);
  const login = keys.indexOf("sisloginid");
  const hasTestLogin = ({ cells }: Row): boolean => TEST_LOGIN.test(cells[login] ?? "");
  const isCanvas =
    keys.includes("student") || login >= 0 || (keys.includes("id") && keys.includes("section"));
  return hasTestName ? isCanvas : table.rows.find(hasTestLogin) === row;
}

function causeToSkip(table: Table, row: Row): string | undefined {
  const name = nameIn(table, row);
  const role = cellOf(table, row, "role");
  const hasKey = row.cells.some((cell, index) => cell && isKey(table.meanings[index]));
  if (row.cells.every((cell, index) => cell === (table.headers[index] ?? "")))
    return "repeats the header";
  if (/^points possible$/i.test(name)) return "holds points";
  if (/^(?:(?:grand )?totals?|sum|average)\b[\d\s:]*$/i.test(name)) return "holds totals";
  if (isTestStudent(table, row)) return "is Canvas’s test student";
  if (isStaff(role)) return `has the role ${role}`;
  return name || hasKey ? undefined : "names nobody";
}

/** A program that takes ids for numbers writes 12 as 12.0, which no LMS would find. */
function keptCell({ meanings }: Table, { cells }: Row, index: number): string {
  const cell = cells[index] ?? "";
  return meanings[index] === "id" ? cell.replace(/^(\d+)\.0+$/, "$1") : cell;
}

const COMMA_ADVICE = "A name with a comma in it needs quotation marks around it.";

function checkShape({ headers, meanings }: Table, { number, cells }: Row): void {
  if (cells.slice(headers.length).some(Boolean))
    refuse(`Row ${number} has more cells than the header. ${COMMA_ADVICE}`);
  const column = meanings.indexOf("email");
  const address = cells[column] ?? "";
  const isShifted = address !== "" && !address.includes("@") && cells[column + 1]?.includes("@");
  if (isShifted)
    refuse(
      `Row ${number} has “${address}” under “${headers[column]}”, so its cells have shifted. ${COMMA_ADVICE}`,
    );
}

function checkCells({ number, name, identity }: RosterRow): void {
  if (!name) refuse(`Row ${number} has no name.`);
  if (name.length > MAX_NAME_LENGTH)
    refuse(`The name in row ${number} is over ${MAX_NAME_LENGTH} characters.`);
  for (const [header, cell] of Object.entries(identity)) {
    if (cell.length > MAX_CELL_LENGTH)
      refuse(`Row ${number} has over ${MAX_CELL_LENGTH} characters under “${header}”.`);
    if (/^\d[.,]\d+E\+\d+$/i.test(cell))
      refuse(
        `In row ${number}, a spreadsheet has rounded the ${header} to ${cell}. Use the file as it was exported.`,
      );
  }
}

function refuseTwins(rows: RosterRow[]): void {
  const seen = new Map<string, number>();
  for (const { number, name, identity } of rows) {
    const keys = keysOf(identity);
    const byName = { header: "", kind: "name", value: name.toLowerCase() };
    for (const { header, kind, value } of keys.length > 0 ? keys : [byName]) {
      const key = `${kind} ${value}`;
      const earlier = seen.get(key);
      if (earlier && earlier !== number) {
        refuse(
          header
            ? `Rows ${earlier} and ${number} have the same ${header}, “${identity[header]}”.`
            : `Rows ${earlier} and ${number} are both “${name}”. Add a column of emails or ids to tell them apart.`,
        );
      }
      seen.set(key, number);
    }
  }
}

/** Reads all of a roster or none of it. `also` names further columns to keep. */
export function readRoster(text: string, also: string[] = []): Roster {
  const table = tableIn(text);
  const { headers, meanings } = table;
  const isKept = (header: string, index: number): boolean =>
    header !== "" &&
    ((meanings[index] !== undefined && meanings[index] !== "role") || also.includes(header));
  const columns = headers.filter(isKept);
  const twice = columns.find((header, index) => columns.indexOf(header) !== index);
  if (twice) refuse(`Two columns have the header “${twice}”. Rename or delete one.`);
  if (columns.length > MAX_KEPT_COLUMNS) refuse(`At most ${MAX_KEPT_COLUMNS} columns can be kept.`);

  const roster: Roster = {
    columns,
    otherColumns: [...new Set(headers)].filter((each) => each && !columns.includes(each)),
    rows: [],
    skipped: [],
  };
  for (const row of table.rows) {
    const { number } = row;
    const cause = causeToSkip(table, row);
    if (cause) {
      roster.skipped.push({ number, cause });
      continue;
    }
    checkShape(table, row);
    const name = nameIn(table, row);
    const identity = Object.fromEntries(
      columns.map((header) => [header, keptCell(table, row, headers.indexOf(header))]),
    );
    checkCells({ number, name, identity });
    if (roster.rows.push({ number, name, identity }) > MAX_STUDENTS)
      refuse(`A class can have at most ${MAX_STUDENTS.toLocaleString("en")} students.`);
  }
  if (roster.rows.length === 0) refuse("There are no students below the header.");
  refuseTwins(roster.rows);
  return roster;
}
