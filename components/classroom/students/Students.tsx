import type { ReactNode } from "react";
import { count } from "@/lib/checker/wording";
import { downloadPath } from "@/lib/browser/call";
import { shownTime } from "@/lib/server/assignments/times";
import { isUnconfirmed, rosterColumnsOf, type Student } from "@/lib/server/classes/enrolments";
import type { Paging } from "@/lib/server/classes/paging";
import type { Class } from "@/lib/server/groups";
import type { Match } from "@/lib/server/roster/matches";
import type { Section as ClassSection, SectionChoice } from "@/lib/server/sections/sections";
import { Link } from "../../ui/Link";
import { Checkbox } from "../../ui/Field";
import { Form } from "../forms/Form";
import { Pages, Search } from "../Paged";
import { Empty, Section, Table } from "../../ui/parts";
import { detailOf, StudentLink, StudentState } from "./StudentLink";

type Props = {
  taught: Class;
  students: Student[];
  removed: Student[];
  shown: Student[];
  paging: Paging;
  matches: Match[];
  filter: SectionChoice;
  sectionsByStudent: Record<string, ClassSection[]>;
  isInstructor: boolean;
};

function Names({ students }: { students: Student[] }): ReactNode {
  return (
    <ul className="links bare-list">
      {students.map((student) => (
        <li key={student.id}>
          <StudentLink student={student} />
        </li>
      ))}
    </ul>
  );
}

function Unconfirmed({ taught, students, matches }: Props): ReactNode {
  const suggested = new Set(matches.map(({ student }) => student.id));
  const others = students.filter((each) => isUnconfirmed(each, taught) && !suggested.has(each.id));
  if (matches.length + others.length === 0) return null;
  return (
    <Section
      title="To confirm"
      lead={[
        "Anyone can type any name, so a student is matched to a row of the roster only when you confirm it. Until then they are exported separately.",
        matches.some(({ student }) => student.identity) &&
          "You also confirm an imported row that may be a student from the LMS, since some LMSs let students change their details.",
      ]
        .filter(Boolean)
        .join(" ")}
    >
      {matches.length > 0 && (
        <Form
          operation="confirmMatches"
          values={{ classId: taught.id }}
          lists={["pairs"]}
          submit="Confirm the ticked matches"
          look="primary"
        >
          <div>
            {matches.map(({ student, row, isClear }) => (
              <Checkbox
                key={student.id + row.id}
                name="pairs"
                value={`${student.id} ${row.id}`}
                defaultChecked={isClear}
              >
                “<bdi>{student.name}</bdi>”{" "}
                {student.identity && <span className="quiet">{detailOf(student)} </span>}is{" "}
                <strong>{row.name}</strong> <span className="quiet">{detailOf(row)}</span>
              </Checkbox>
            ))}
          </div>
        </Form>
      )}
      {others.length > 0 && (
        <>
          <p>
            These names do not match exactly one unclaimed row. Open one to choose its row, or to
            merge a student who joined twice.
          </p>
          <Names students={others} />
        </>
      )}
    </Section>
  );
}

export function Students(props: Props): ReactNode {
  const { taught, students, removed, shown, paging, filter, sectionsByStudent, isInstructor } =
    props;
  const hasSections = filter.sections.length > 0;
  const classId = taught.id;
  const hasRoster = rosterColumnsOf(taught).length > 0;
  const joined = students.filter(({ joinedAt }) => joinedAt).length;
  return (
    <>
      {isInstructor && <Unconfirmed {...props} />}
      <Section
        title="Students"
        lead={
          hasRoster
            ? `${joined} joined, and ${count(students.length - joined, "row")} of the roster unclaimed.`
            : isInstructor &&
              "A roster is optional. With one, exports include the ids that your LMS needs."
        }
        actions={
          isInstructor && (
            <>
              <Link className="button" href={`/teach/${classId}/sections`}>
                Sections
              </Link>
              <Link className="button" href={`/teach/${classId}/roster`}>
                Import a roster
              </Link>
              {students.length > 0 && (
                <a className="button plain" href={downloadPath("exportInvitations", { classId })}>
                  Download personal links
                </a>
              )}
            </>
          )
        }
      >
        {(students.length > 0 || paging.section) && <Search query={paging.query} filter={filter} />}
        {shown.length === 0 ? (
          <Empty>
            {paging.query || paging.section || !isInstructor ? (
              "Nobody matches."
            ) : (
              <>
                Nobody has joined yet. The link to post is on the{" "}
                <Link href={`/teach/${classId}`}>overview</Link>.
              </>
            )}
          </Empty>
        ) : (
          <Table
            label="Students"
            headers={[
              "Name",
              ...(hasRoster ? ["Roster"] : []),
              ...(hasSections ? ["Sections"] : []),
              "Joined",
            ]}
          >
            {shown.map((student) => (
              <tr key={student.id}>
                <th scope="row">
                  <StudentLink student={student} />{" "}
                  <StudentState student={student} taught={taught} />
                </th>
                {hasRoster && <td>{detailOf(student)}</td>}
                {hasSections && (
                  <td>{sectionsByStudent[student.id]?.map(({ name }) => name).join(", ")}</td>
                )}
                <td className="quiet">
                  {student.joinedAt && shownTime(student.joinedAt, taught.timeZone)}
                </td>
              </tr>
            ))}
          </Table>
        )}
        <Pages {...paging} />
      </Section>
      {removed.length > 0 && (
        <Section title="Removed" lead="Their work is kept, and is in no chart or grade file.">
          <Names students={removed} />
        </Section>
      )}
    </>
  );
}
