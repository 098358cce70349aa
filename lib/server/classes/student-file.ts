/** Everything that a class holds about one student, for an instructor. */
import { omit, sortBy } from "es-toolkit";
import type { Kysely, SelectQueryBuilder } from "kysely";
import { download } from "../api/operation";
import { assignmentsOf } from "../assignments/assignment";
import { teacher, type Teaching } from "../authority";
import type { Db, Tables } from "../db/tables";
import { id } from "../fields";
import { marksOf } from "../gradebook/gradebook";
import { isProvisional } from "../gradebook/mark";
import { studentIn, type Student } from "./enrolments";

type Cells = Record<string, unknown>;

type Part = {
  table: keyof Tables;
  /** The column that says whose a row is. */
  by: string;
  /** It holds the id of a row in this earlier part, and not the student's. */
  of?: string;
  /** A secret, somebody else's id, or somebody else's words that the student may not read. */
  without?: string[];
};

const OWN = "enrolmentId";

/** The file's lists, each with every column of its table. A test fails until a new table is here. */
export const PARTS: Record<string, Part> = {
  lmsIds: { table: "ltiStudent", by: OWN },
  sections: { table: "sectionStudent", by: OWN },
  waysOfJoining: { table: "owner", by: OWN },
  signIns: { table: "seat", by: OWN, without: ["userId"] },
  attempts: { table: "attempt", by: OWN },
  gradings: { table: "grading", by: "attemptId", of: "attempts" },
  rulings: { table: "ruling", by: "attemptId", of: "attempts" },
  commentsOnAttempts: {
    table: "attemptComment",
    by: "attemptId",
    of: "attempts",
    without: ["userId"],
  },
  draftsAndOtherRecords: { table: "record", by: OWN },
  commentsOnLessons: { table: "comment", by: OWN, without: ["userId"] },
  extensions: { table: "extension", by: OWN },
  overrides: { table: "override", by: OWN },
  questionsDrawn: { table: "draw", by: OWN },
  concessions: { table: "concession", by: OWN },
  exerciseVersionsSeen: { table: "sentVersion", by: "owner", of: "waysOfJoining" },
  reviewRounds: { table: "participant", by: OWN },
  sharedVersions: { table: "version", by: "authorId" },
  reviewsGiven: { table: "review", by: "reviewerId", without: ["authorId", "versionId", "report"] },
  repliesReceived: { table: "response", by: "reviewId", of: "reviewsGiven" },
  reviewsReceived: { table: "review", by: "authorId", without: ["reviewerId"] },
  repliesGiven: { table: "response", by: "reviewId", of: "reviewsReceived" },
  scoresFromErasedReviewers: { table: "keptScore", by: "authorId" },
  marksSentToLms: { table: "ltiMark", by: OWN, without: ["subject"] },
};

/** After a wrong match, an owner may be a classmate's. The rest only repeat whose file this is. */
const NEVER = ["owner", "classId", "enrolmentId", "authorId", "reviewerId"];

const JSON_COLUMNS = new Set(
  "identity rosterSections answer result message quote model body workingCopy requests analysis call draft arrived".split(
    " ",
  ),
);

const isTime = (column: string): boolean => /^at$|(?:At|Until)$/.test(column);

function readable(table: keyof Tables, column: string, cell: unknown): unknown {
  if (typeof cell === "number" && isTime(column)) return cell ? new Date(cell).toISOString() : null;
  if (typeof cell !== "string") return cell;
  const isJson =
    table === "ltiMark"
      ? column === "score" || column === "arrived"
      : JSON_COLUMNS.has(column) || (table === "version" && column === "text");
  if (!isJson) return cell;
  return table === "record" ? omit(JSON.parse(cell), ["by"]) : JSON.parse(cell);
}

type AnyTables = Record<string, Cells>;

/** The query of a part's rows. One that hangs on another asks through it, so no list of ids grows. */
function rowsOf(
  db: Db,
  studentId: string,
  { table, by, of = "" }: Part,
): SelectQueryBuilder<AnyTables, string, object> {
  const rows = (db as unknown as Kysely<AnyTables>).selectFrom(table as string);
  const parent = PARTS[of];
  return parent
    ? rows.where(by, "in", rowsOf(db, studentId, parent).select("id"))
    : rows.where(by, "=", studentId);
}

/** What to call each assignment, round, column and section, by its id. */
async function namesIn({ db, group }: Teaching): Promise<Map<unknown, string>> {
  const assignments = await assignmentsOf(db, group.id);
  const sections = await db
    .selectFrom("section")
    .select(["id", "name"])
    .where("classId", "=", group.id)
    .execute();
  const columns = await db
    .selectFrom("ltiColumn")
    .innerJoin("assignment", "assignment.id", "ltiColumn.assignmentId")
    .select(["ltiColumn.id", "title as name"])
    .where("ltiColumn.classId", "=", group.id)
    .execute();
  const titles = assignments.flatMap(({ id, title, round }) =>
    [id, round?.id].map((each) => ({ id: each, name: title })),
  );
  return new Map([...titles, ...sections, ...columns].map(({ id, name }) => [id, name]));
}

const NAMED: Record<string, string> = {
  assignmentId: "assignment",
  roundId: "assignment",
  columnId: "assignment",
  sectionId: "section",
};

async function fileOf(visit: Teaching, student: Student): Promise<object> {
  const names = await namesIn(visit);
  function shown(table: keyof Tables, row: Cells, without: string[] = []): Cells {
    const cells = Object.entries(omit(row, [...NEVER, ...without])).map(([column, cell]) =>
      NAMED[column]
        ? [NAMED[column], names.get(cell) ?? null]
        : [column, readable(table, column, cell)],
    );
    return Object.fromEntries(cells);
  }

  const lists: Record<string, Cells[]> = {};
  for (const [name, part] of Object.entries(PARTS)) {
    const rows: Cells[] = await rowsOf(visit.db, student.id, part).selectAll().execute();
    const inOrder = sortBy(rows, [(row) => row.receivedAt ?? row.startedAt ?? row.at]);
    lists[name] = inOrder.map((row) => shown(part.table, row, part.without));
  }
  const marks = (await marksOf(visit, student)).map(({ assignment, mark }) => ({
    assignment: assignment.title,
    grade: mark.grade,
    outOf: assignment.points,
    isProvisional: isProvisional(mark),
  }));
  return {
    format: "toolwright-student",
    version: 1,
    exportedAt: new Date().toISOString(),
    class: visit.group.name,
    student: shown("enrolment", student, ["previewOf", "isHost"]),
    marks,
    ...lists,
  };
}

export const exportStudent = download(teacher, { studentId: id }, async (visit, { studentId }) => {
  const student = await studentIn(visit, studentId);
  return {
    name: `All data on ${student.name} in ${visit.group.name}.json`,
    type: "application/json",
    content: JSON.stringify(await fileOf(visit, student), null, 2),
  };
});
