/** Which row of an imported roster an LMS's student is, when they are seen for the first time. */
import { countBy, uniq } from "es-toolkit";
import { wordsOf } from "../../../browser/names";
import type { Student } from "../../classes/enrolments";
import type { Db } from "../../db/tables";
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

/** The roster's rows that have no id in an LMS: all of them, or those that might be this person's. */
export async function importedRowsOf(db: Db, classId: string, person?: Person): Promise<Student[]> {
  const rows = db
    .selectFrom("enrolment")
    .leftJoin("ltiStudent", "ltiStudent.enrolmentId", "enrolment.id")
    .selectAll("enrolment")
    .where("enrolment.classId", "=", classId)
    .where("identity", "is not", null)
    .where("ltiStudent.enrolmentId", "is", null);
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
  const known = names.flatMap(wordsOf);
  const isNamedAlike = person.name
    ? wordsOf(person.name).some((word) => known.includes(word))
    : // Two systems that each count from 1 give the same number to different people.
      ownId !== undefined ||
      keys.some((key) => termOf(key) === `email ${comparable(person.email ?? "")}`);
  const opensNoWork = !student.joinedAt || student.removedAt !== null || student.id === seatedAt;
  return isNamedAlike && opensNoWork;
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
  const found = people.map((person) => {
    const candidates = uniq(termsOf(person).flatMap(withTerm));
    const [row, rival] = candidates;
    return row && !rival && isCertain(course, person, row, seatedAt) ? row.student : undefined;
  });
  const claims = countBy(found, (row) => row?.id ?? "");
  return found.map((row) => (row && claims[row.id] === 1 ? row : undefined));
}
