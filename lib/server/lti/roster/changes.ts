/** Compares the LMS's roster with the class. It only reads, and is made as a report. */
import type { InClass } from "../../authority";
import { MAX_STUDENTS, rosterColumnsOf } from "../../classes/enrolments";
import { refuse } from "../../refusal";
import { enrolmentsIn } from "../../sections/scope";
import type { Course } from "../courses";
import { isUpToDate, knownStudentsOf, wasDropped } from "./admit";
import { TOO_MANY } from "./members";
import { headersIn, type Person } from "./person";
import { importedRowsOf, rowsFor } from "./recognise";

/** `rowId` is the imported row of somebody who is new. */
export type Listing = { person: Person; rowId?: string };

export type RosterChanges = {
  /** Those who are new, or of whom the LMS says something new. */
  listings: Listing[];
  /** The enrolments of those who have left since the last sync. */
  goneIds: string[];
};

export async function rosterChanges(
  { db, group }: InClass,
  course: Course,
  people: Person[],
): Promise<RosterChanges> {
  const everyone = await knownStudentsOf(db, course);
  const known = new Map(everyone.map((each) => [each.subject, each]));
  const subjects = new Set(people.map(({ subject }) => subject));
  const gone = everyone.filter(({ subject, droppedAt }) => !subjects.has(subject) && !droppedAt);

  // Those who are known count too, since one of them may be the real holder of an email.
  const rows = rowsFor(course, people, await importedRowsOf(db, group.id));
  const headers = headersIn(rosterColumnsOf(group), course.platform.product);
  const listings = people.flatMap((person, index): Listing[] => {
    const student = known.get(person.subject);
    if (!student) return [{ person, rowId: rows[index]?.id }];
    return isUpToDate(student, person, headers) ? [] : [{ person }];
  });

  const coming = listings.filter(({ person, rowId }) => {
    const student = known.get(person.subject);
    return student ? wasDropped(student) : !rowId;
  });
  const leaving = gone.filter(({ removedAt }) => removedAt === null);
  const { present } = await enrolmentsIn({ db, group })
    .select(({ fn }) => fn.countAll().as("present"))
    .where("removedAt", "is", null)
    .executeTakeFirstOrThrow();
  if (Number(present) + coming.length - leaving.length > MAX_STUDENTS) refuse(TOO_MANY);
  return { listings, goneIds: gone.map(({ id }) => id) };
}
