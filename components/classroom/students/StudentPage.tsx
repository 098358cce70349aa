import type { ReactNode } from "react";
import { shownTime } from "@/lib/server/assignments/times";
import { titleOf, type Catalogue } from "@/lib/catalogue/catalogue";
import { identityOf, isUnconfirmed, type Student } from "@/lib/server/classes/enrolments";
import type { Unlinking, Visitors } from "@/lib/server/classes/unlink";
import type { Class } from "@/lib/server/groups";
import type { MarkedAssignment } from "@/lib/server/gradebook/gradebook";
import type { Section as ClassSection } from "@/lib/server/sections/sections";
import { Provisional } from "../../review/Provisional";
import { CopyLink } from "../../ui/CopyLink";
import { Link } from "../../ui/Link";
import { Field, Select } from "../../ui/Field";
import { Form } from "../forms/Form";
import { gradeInWords } from "../gradebook/words";
import { LocalWarning } from "../LocalWarning";
import { Section } from "../../ui/parts";
import { SectionTicks } from "../sections/SectionTicks";
import { StudentData } from "./StudentData";
import { detailOf, StudentState } from "./StudentLink";
import { Unlink } from "./Unlink";

type Props = {
  taught: Class;
  student: Student;
  others: Student[];
  marks: MarkedAssignment[];
  link: string;
  visitors: Visitors | undefined;
  unlinking: Unlinking | undefined;
  /** The students whom an LMS knows. */
  lmsRowIds: Set<string>;
  course: Catalogue;
  sections: ClassSection[];
  ownSections: ClassSection[];
};

function Merge({ taught, student, others, lmsRowIds }: Props): ReactNode {
  const candidates = others.filter(
    ({ id, identity }) =>
      !identity || !student.identity || lmsRowIds.has(id) !== lmsRowIds.has(student.id),
  );
  if (candidates.length === 0) return null;
  const options = candidates
    .toSorted((a, b) => Number(a.joinedAt !== null) - Number(b.joinedAt !== null))
    .map((other): [string, string] => [
      other.id,
      [other.name, detailOf(other), other.joinedAt ? "has joined" : "free row"]
        .filter(Boolean)
        .join(", "),
    ]);
  return (
    <Section
      title={isUnconfirmed(student, taught) ? "Match to the roster, or merge" : "Merge"}
      lead="The two become one student, with the attempts, sections, links and sign-ins of both. A merge cannot be undone."
    >
      <Form
        operation="mergeStudents"
        values={{ classId: taught.id, studentId: student.id }}
        submit="They are the same person"
        confirm={`Make ${student.name} and the chosen student one?`}
      >
        <Select
          label="The same person as"
          name="otherId"
          required
          options={[["", "Choose"], ...options]}
        />
      </Form>
    </Section>
  );
}

const MAX_TITLES = 3;

function visitorsInWords({
  visitors,
  course,
  taught,
}: Props): Record<keyof Visitors, string> | undefined {
  function inWords({ exercises, lastAt }: Visitors["first"]): string {
    if (lastAt === undefined) return "has handed in nothing";
    const titles = exercises.slice(0, MAX_TITLES).map((id) => `“${titleOf(course, id)}”`);
    const more = exercises.length > MAX_TITLES ? ` and ${exercises.length - MAX_TITLES} more` : "";
    return `worked on ${titles.join(", ")}${more}, last on ${shownTime(lastAt, taught.timeZone)}`;
  }
  return visitors && { first: inWords(visitors.first), later: inWords(visitors.later) };
}

function Upkeep(props: Props): ReactNode {
  const { taught, student, link, sections, ownSections } = props;
  const values = { classId: taught.id, studentId: student.id };
  return (
    <>
      <Section
        title={student.joinedAt ? "Personal link" : "Personal invitation"}
        lead={
          student.joinedAt
            ? "It signs this student in on any device. Reissue it if somebody else may have it."
            : "Whoever opens it claims this row, with no need for you to confirm."
        }
      >
        <div className="column">
          <CopyLink label={`For ${student.name} only`} link={link} ifLocal={<LocalWarning />} />
        </div>
        <Form
          operation="reissueLink"
          values={values}
          submit="Reissue the link"
          confirm="The old link will stop working, and every device that used it is signed out. Continue?"
        />
      </Section>
      {sections.length > 0 && (
        <Section
          title="Sections"
          lead="They decide the student’s due times, and which assistants see the student."
        >
          <Form
            operation="setStudentSections"
            values={values}
            lists={["sectionIds"]}
            submit="Save the sections"
          >
            <SectionTicks
              legend="This student is in"
              sections={sections}
              ticked={ownSections.map(({ id }) => id)}
            />
          </Form>
        </Section>
      )}
      <Section title="Rename">
        <Form operation="renameStudent" values={values} submit="Rename">
          <Field
            key={student.name}
            label="Name"
            hint={student.identity && "Exports keep the roster’s own cells."}
            name="name"
            defaultValue={student.name}
          />
        </Form>
      </Section>
      <Merge {...props} />
      <Unlink
        values={values}
        rowName={student.name}
        unlinking={props.unlinking}
        visitors={visitorsInWords(props)}
      />
      <Section
        title="Remove"
        lead="They lose access and leave the gradebook. Their work is kept, and you can restore them."
      >
        <Form
          operation="setRemoved"
          values={{ ...values, isRemoved: true }}
          submit="Remove from the class"
          look="danger"
        />
      </Section>
    </>
  );
}

/** All that an assistant gets of a student's page. */
export function StudentMarks({
  taught,
  student,
  marks,
}: Pick<Props, "taught" | "student" | "marks">): ReactNode {
  const cells = Object.entries(identityOf(student)).filter(([, cell]) => cell);
  return (
    <Section
      title={
        <>
          {student.name} <StudentState student={student} taught={taught} />
        </>
      }
      lead={cells.map(([header, cell]) => `${header}: ${cell}`).join(" · ")}
    >
      <ul className="lines column bare-list">
        {marks.map(({ assignment, mark }) => (
          <li key={assignment.id}>
            <Link href={`/teach/${taught.id}/gradebook/${assignment.id}/${student.id}`}>
              {assignment.title}
            </Link>
            <span className="figure-cell">
              <Provisional mark={mark} /> {gradeInWords(mark, assignment)}
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function StudentPage(props: Props): ReactNode {
  const { taught, student } = props;
  const values = { classId: taught.id, studentId: student.id };
  return (
    <>
      <StudentMarks {...props} />
      {student.removedAt ? (
        <Form
          operation="setRemoved"
          values={{ ...values, isRemoved: false }}
          submit="Restore to the class"
        />
      ) : (
        <Upkeep {...props} />
      )}
      <StudentData student={student} isInLms={props.lmsRowIds.has(student.id)} />
    </>
  );
}
