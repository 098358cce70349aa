import type { ReactNode } from "react";
import { downloadPath } from "@/lib/browser/call";
import type { Student } from "@/lib/server/classes/enrolments";
import { Section } from "../../ui/parts";
import { Form } from "../forms/Form";

export function StudentData({
  student,
  isInLms,
}: {
  student: Student;
  isInLms: boolean;
}): ReactNode {
  const values = { classId: student.classId, studentId: student.id };
  return (
    <>
      <Section
        title="Their data"
        lead="One JSON file has everything that this class holds about them. That includes marks and feedback that they cannot see yet."
      >
        <div className="row">
          <a className="button" href={downloadPath("exportStudent", values)}>
            Download all their data
          </a>
        </div>
      </Section>
      <Section
        title="Erase"
        lead={
          student.removedAt
            ? "This deletes their name, work, comments and sign-ins, and the text of the reviews that they gave and got. No classmate’s mark changes."
            : "To erase all that this class holds about them, remove them first."
        }
      >
        {student.removedAt && (
          <>
            <p className="column">
              It cannot reach backups, downloaded files, your LMS or the student’s own browser.
            </p>
            {isInLms && (
              <p className="column">
                If they are still in the LMS’s course, the next sync adds them again, with no work.
                Their grades in the LMS stay. If they open Toolwright again, a grade changes only if
                they hand in new work on an assignment that was not yet due, or if you override it.
              </p>
            )}
            <Form
              operation="eraseStudent"
              values={values}
              submit="Erase permanently"
              look="danger"
              confirm={`Erase ${student.name} with all their work, comments and reviews? This cannot be undone.`}
            />
          </>
        )}
      </Section>
    </>
  );
}
