/** What an instructor can do about columns on the class's LMS page. */
import { operation, type Outcome } from "../../api/operation";
import { assignmentIn } from "../../assignments/assignment";
import { teacher, type Teaching } from "../../authority";
import { id } from "../../fields";
import { noSuch, refuse } from "../../refusal";
import { courseOf, type Course } from "../courses";
import { ServiceError } from "../service";
import { checkColumns } from "./check";
import { columnsOf, expectColumn } from "./columns";
import { findLineItem, mayChangeColumns, mayListColumns, replaceLineItem } from "./line-items";
import { checkColumnsSoon } from "./schedule";

const LMS_FAILED = 502;
const NO_POINTS = "An assignment of 0 points has no column.";

async function courseThat(visit: Teaching, allows: (course: Course) => boolean): Promise<Course> {
  const course = await courseOf(visit.db, visit.group.id);
  if (!course) refuse("This class is not linked to an LMS.", 409);
  return allows(course) ? course : refuse("The LMS does not let Toolwright do this.", 409);
}

async function checkNow({ db }: Teaching, course: Course): Promise<void> {
  await checkColumnsSoon(db, course.classId);
  const failure = await checkColumns(db, course);
  if (failure) refuse(failure, LMS_FAILED);
}

export const findColumns = operation(teacher, {}, async (visit): Promise<Outcome> => {
  await checkNow(visit, await courseThat(visit, mayListColumns));
  return { said: "The list is up to date." };
});

/** It makes none if the LMS turns out to have one. */
export const addColumn = operation(
  teacher,
  { assignmentId: id },
  async (visit, { assignmentId }): Promise<Outcome> => {
    const { db } = visit;
    const { classId, points } = await assignmentIn(visit, assignmentId);
    const course = await courseThat(visit, mayChangeColumns);
    if (points === 0) refuse(NO_POINTS);
    await expectColumn(db, { assignmentId, classId, state: "wanted", createAt: Date.now() });
    await checkNow(visit, course);
    return {};
  },
);

/** Nothing else changes a column, since its name and points in the LMS may be the instructor's choice. */
export const updateColumn = operation(
  teacher,
  { columnId: id },
  async (visit, { columnId }): Promise<Outcome> => {
    const { db } = visit;
    const course = await courseThat(visit, mayChangeColumns);
    const columns = await columnsOf(db, course.classId);
    const column = columns.find((each) => each.id === columnId) ?? noSuch("column");
    const { title, points } = await assignmentIn(visit, column.assignmentId);
    if (points === 0) refuse(NO_POINTS);
    try {
      const item = await findLineItem(db, course, column.url);
      if (item) await replaceLineItem(db, course, { ...item, label: title, scoreMaximum: points });
    } catch (error) {
      if (error instanceof ServiceError) refuse(error.message, LMS_FAILED);
      throw error;
    }
    await checkNow(visit, course);
    return {};
  },
);
