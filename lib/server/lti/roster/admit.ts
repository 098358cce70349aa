/** What a launch and a sync both do with a student. Run these with the class locked. */
import { omit, pickBy, uniq } from "es-toolkit";
import {
  enrol,
  identityOf,
  rosterColumnsOf,
  type Identity,
  type Student,
} from "../../classes/enrolments";
import { batchesOf } from "../../db/batches";
import type { Db, Row } from "../../db/tables";
import { updateGroup, type Class } from "../../groups";
import { nameOnRoster } from "../../roster/identity";
import type { Course } from "../courses";
import { cellsOf, headersIn, nameOf, type Headers, type Person } from "./person";

/** An enrolment that has an id in the LMS. `lmsName` is what we last took its name there to be. */
export type Known = Student &
  Pick<Row<"ltiStudent">, "subject" | "droppedAt"> & { lmsName: string | null };

export function knownStudentsOf(db: Db, course: Course, subjects?: string[]): Promise<Known[]> {
  return db
    .selectFrom("ltiStudent")
    .innerJoin("enrolment", "enrolment.id", "ltiStudent.enrolmentId")
    .selectAll("enrolment")
    .select(["subject", "droppedAt", "ltiStudent.name as lmsName"])
    .where("ltiStudent.classId", "=", course.classId)
    .where("issuer", "=", course.platform.issuer)
    .$if(subjects !== undefined, (query) => query.where("subject", "in", subjects ?? []))
    .execute();
}

/** Exports have the class's columns, so it needs one for every cell. Gives their headers. */
export async function makeColumns(
  db: Db,
  course: Course,
  group: Class,
  people: Person[],
): Promise<Headers> {
  const before = rosterColumnsOf(group);
  const headers = headersIn(before, course.platform.product);
  const used = people.flatMap((person) => Object.keys(cellsOf(person, headers)));
  const columns = uniq([...before, ...used]);
  if (columns.length > before.length)
    await updateGroup(db, group.id, { rosterColumns: JSON.stringify(columns) });
  return headers;
}

const isRenamed = ({ lmsName }: Known, { name }: Person): boolean =>
  name !== undefined && name !== lmsName;

/** A sync's removal is told from an instructor's by its time. */
export const wasDropped = ({ removedAt, droppedAt }: Known): boolean =>
  removedAt !== null && removedAt === droppedAt;

/**
 * A name follows the LMS unless an instructor or a file gave another. An email or an id only fills
 * a blank: imports find students by these, and a student may have changed theirs to a classmate's.
 */
function detailsOf(
  known: Known,
  person: Person,
  headers: Headers,
): Pick<Student, "name" | "identity"> {
  const cells = identityOf(known);
  // A made-up name is no use beside one from a file.
  const unwanted = !person.name && nameOnRoster(cells) ? [headers.name] : [];
  const given = omit(cellsOf(person, headers), unwanted);
  const filled: Identity = { ...cells, ...given, ...pickBy(cells, Boolean) };
  const nameCell = Object.keys(cells).find((header) => cells[header] === known.lmsName);
  if (isRenamed(known, person) && nameCell) filled[nameCell] = nameOf(person);
  const follows = isRenamed(known, person) && known.name === known.lmsName;
  return { name: follows ? nameOf(person) : known.name, identity: JSON.stringify(filled) };
}

export function isUpToDate(known: Known, person: Person, headers: Headers): boolean {
  const isSame = detailsOf(known, person, headers).identity === known.identity;
  return isSame && known.droppedAt === null && !isRenamed(known, person);
}

/** Takes in what the LMS now says, and brings back a student whom a sync had dropped. */
export async function refresh(
  db: Db,
  known: Known,
  person: Person,
  headers: Headers,
): Promise<void> {
  if (isUpToDate(known, person, headers)) return;
  await db
    .updateTable("ltiStudent")
    .set({ droppedAt: null, name: person.name ?? known.lmsName })
    .where("enrolmentId", "=", known.id)
    .execute();
  await db
    .updateTable("enrolment")
    .set({ ...detailsOf(known, person, headers), ...(wasDropped(known) && { removedAt: null }) })
    .where("id", "=", known.id)
    .execute();
}

export type Newcomer = { person: Person; row: Student | undefined };

/** Gives each their id in the LMS, on their imported row or on a new one. */
export async function admit(
  db: Db,
  { classId, platform }: Course,
  newcomers: Newcomer[],
  headers: Headers,
): Promise<void> {
  const rows = newcomers
    .filter(({ row }) => !row)
    .map(({ person }) => ({
      name: nameOf(person),
      identity: JSON.stringify(cellsOf(person, headers)),
    }));
  const newIds = rows.length > 0 ? await enrol(db, classId, rows) : [];
  const links = newcomers.map(({ person, row }) => ({
    enrolmentId: row?.id ?? newIds.shift() ?? "",
    classId,
    issuer: platform.issuer,
    subject: person.subject,
    name: nameOf(person),
  }));
  for (const batch of batchesOf(links)) await db.insertInto("ltiStudent").values(batch).execute();
}
