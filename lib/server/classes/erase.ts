import { operation, type Outcome } from "../api/operation";
import { teacher } from "../authority";
import { id } from "../fields";
import { refuse } from "../refusal";
import { studentIn } from "./enrolments";

export const eraseStudent = operation(
  teacher,
  { studentId: id },
  async (visit, { studentId }): Promise<Outcome> => {
    const student = await studentIn(visit, studentId);
    if (!student.removedAt) refuse("Remove the student before erasing their work.");
    await visit.db.deleteFrom("enrolment").where("id", "=", student.id).execute();
    return { goTo: `/teach/${visit.class.id}/students` };
  },
);
