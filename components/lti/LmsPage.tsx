import type { ReactNode } from "react";
import type { Course } from "@/lib/server/lti/courses";
import { Form } from "../classroom/forms/Form";
import { Section } from "../ui/parts";

export function NotLinked(): ReactNode {
  return (
    <Section title="This class is not linked to an LMS">
      <p className="column">
        Add Toolwright to your course in the LMS, and open it from there as an instructor. It then
        asks which class to link, and you choose this one.
      </p>
    </Section>
  );
}

/** `children` are its blocks, each a `Section`. */
export function LmsPage({ course, children }: { course: Course; children: ReactNode }): ReactNode {
  const { classId, title, platform } = course;
  return (
    <>
      <p>
        This class is linked to the course <strong>{title}</strong> in {platform.name}.
      </p>
      {children}
      <Section
        title="Unlink"
        lead="Marks stop going to the LMS, and its links stop opening this class. Students keep their work, and the LMS keeps the marks that it has."
      >
        <Form
          operation="unlinkCourse"
          values={{ classId }}
          submit="Unlink the class"
          look="danger"
          confirm={`Unlink this class from ${title}?`}
        />
      </Section>
    </>
  );
}
