/** Which row of an imported roster an LMS's student is, when they are seen for the first time. */
import { countBy, uniq } from "es-toolkit";
import { sql, type SelectQueryBuilder } from "kysely";
import { wordsOf } from "../../../browser/names";
import type { Student } from "../../classes/enrolments";
import type { Db, Tables } from "../../db/tables";
import { headerKey } from "../../roster/columns";
import { indexed, listed, type Listed } from "../../roster/finder";
import { CANVAS_ID, withoutPadding, type Key } from "../../roster/identity";
import type { Course } from "../courses";
import { ID_HEADERS, type Person } from "./person";

const comparable = (cell: string): string => withoutPadding(cell.toLowerCase());

const termsOf = ({ email, sourcedId }: Person): string[] => [
  ...(email ? [`email ${comparable(email)}`] : []),
  ...(sourcedId ? [`id ${comparable(sourcedId)}`] : []),
];

const termOf = ({ meaning, value }: Key): string => `${meaning} ${value}`;

/** Whatever `like` might read as a pattern, or JSON might have escaped, matches anything. */
const endOfCell = (cell: string): string => `%${comparable(cell).replace(/[^a-z\d@.-]/g, "%")}"%`;

type Rows = SelectQueryBuilder<Tables, "enrolment", Student>;

/** The roster's rows that have no id in an LMS. */
export function unlinkedRowsIn(db: Db, classId: string): Rows {
  const linked = db.selectFrom("ltiStudent").select("subject");
  return db
    .selectFrom("enrolment")
    .selectAll()
    .where("classId", "=", classId)
    .where("identity", "is not", null)
    .where(({ not, exists }) =>
      not(exists(linked.where("enrolmentId", "=", sql.ref<string>("enrolment.id")))),
    );
}

/** All of those, or only the few that might be this person's. */
export async function importedRowsOf(db: Db, classId: string, person?: Person): Promise<Student[]> {
  const rows = unlinkedRowsIn(db, classId);
  if (!person) return rows.execute();
  const cells = [person.email, person.sourcedId].filter((cell) => cell !== undefined);
  if (cells.length === 0) return [];
  return rows
    .where((column) =>
      column.or(
        cells.map((cell) => column(column.fn("lower", ["identity"]), "like", endOfCell(cell))),
      ),
    )
    .execute();
}

/**
 * Only Canvas's SIS id is proof, since the school sets it. In Moodle a student may edit their own
 * email and ID number. So these need a name that agrees too, and never open a row that somebody
 * has worked in, unless the browser is signed in to that row already. The instructor decides the rest.
 */
function isCertain(course: Course, person: Person, row: Listed, seatedAt?: string): boolean {
  const { product } = course.platform;
  const { student, keys, names } = row;
  const ownId = keys.find(({ kind }) => kind === headerKey(ID_HEADERS[product]));
  if (ownId && person.sourcedId) {
    if (ownId.value !== comparable(person.sourcedId)) return false;
    if (product === "canvas") return true;
  }
  const hasEmail = keys.some(
    (key) => key.kind === "email" && key.value === person.email?.toLowerCase(),
  );
  // Two systems that each count from 1 give the same number to different people.
  const agrees = person.name
    ? wordsOf(person.name).some((word) => names.flatMap(wordsOf).includes(word))
    : hasEmail || ownId !== undefined;
  const opensNoWork = !student.joinedAt || student.removedAt !== null || student.id === seatedAt;
  return agrees && opensNoWork;
}

/** Each person's row, if they have one. A row that two people could be goes to neither. */
export function rowsFor(
  course: Course,
  people: Person[],
  rows: Student[],
  seatedAt?: string,
): (Student | undefined)[] {
  const withTerm = indexed(rows.map(listed), ({ keys }) =>
    keys.filter(({ kind }) => kind !== CANVAS_ID).map(termOf),
  );
  const candidates = people.map((person) => uniq(termsOf(person).flatMap(withTerm)));
  const claims = countBy(candidates.flat(), ({ student }) => student.id);
  return people.map((person, index) => {
    const [row, rival] = candidates[index] ?? [];
    const isOnly = row && !rival && claims[row.student.id] === 1;
    return isOnly && isCertain(course, person, row, seatedAt) ? row.student : undefined;
  });
}
