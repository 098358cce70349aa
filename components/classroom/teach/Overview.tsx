import type { ReactNode } from "react";
import { count } from "@/lib/checker/wording";
import type { Assignment } from "@/lib/server/assignments/assignment";
import { shownTime } from "@/lib/server/assignments/times";
import { slotsOf } from "@/lib/server/graded/terms";
import type { SectionTime } from "@/lib/server/sections/times";
import { CopyLink } from "../../ui/CopyLink";
import { Link } from "../../ui/Link";
import { Form } from "../forms/Form";
import { DueLine } from "../gradebook/words";
import { LocalWarning } from "../LocalWarning";
import { Empty, Section, Tag } from "../../ui/parts";
import { timesInWords } from "../sections/SectionTimes";
import { joinLinkOf, JoinDetails, type Joinable } from "./JoinDetails";

type Props = Joinable & {
  assignments: Assignment[];
  joined: number;
  /** The class is linked to a course in an LMS. */
  hasLms: boolean;
  sectionTimes: SectionTime[];
  isInstructor: boolean;
};

function JoiningByLink({ taught, base }: Joinable): ReactNode {
  const { id: classId, isJoinable } = taught;
  return (
    <>
      {isJoinable ? (
        <>
          <CopyLink
            label="Post this link"
            link={joinLinkOf({ taught, base })}
            ifLocal={<LocalWarning />}
          />
          <JoinDetails taught={taught} base={base} />
        </>
      ) : (
        <Empty>Joining by link is closed. Personal links still work.</Empty>
      )}
      <div className="row top">
        <Form
          operation="setJoining"
          values={{ classId, isOpen: !isJoinable }}
          submit={isJoinable ? "Close joining" : "Open joining"}
        />
        <Form
          operation="rotateCode"
          values={{ classId }}
          submit="Change the code and link"
          look="plain"
          confirm="The current code and link will stop working. Continue?"
        />
      </div>
    </>
  );
}

function Joining({
  joined,
  hasLms,
  ...joinable
}: Joinable & Pick<Props, "joined" | "hasLms">): ReactNode {
  return (
    <Section title="Joining" lead={`${count(joined, "student")} so far.`}>
      {hasLms ? (
        <>
          <p>
            Students join when they open Toolwright from your course in the LMS. To give an
            assignment a link and a gradebook column, add an item to that course and choose
            Toolwright.
          </p>
          <details>
            <summary>For students who are not in the LMS</summary>
            <div className="stack">
              <p>The marks of students who join this way do not go to the LMS.</p>
              <JoiningByLink {...joinable} />
            </div>
          </details>
        </>
      ) : (
        <JoiningByLink {...joinable} />
      )}
    </Section>
  );
}

function AssignmentEntry({
  assignment,
  zone,
  sectionTimes,
  isInstructor,
}: Pick<Props, "sectionTimes" | "isInstructor"> & {
  assignment: Assignment;
  zone: string;
}): ReactNode {
  const { id, classId, title, items, points, opensAt, round, graded, releasedAt } = assignment;
  return (
    <article className="card stack tight">
      <div className="row spread">
        <h3>{title}</h3>
        <span className="quiet">
          {graded ? count(slotsOf(graded).length, "question") : count(items.length, "exercise")},{" "}
          {count(points, "point")}
        </span>
      </div>
      {graded && (
        <p>
          <Tag tone="pass">Graded</Tag> {releasedAt !== null && <Tag>Solutions released</Tag>}
        </p>
      )}
      {opensAt === null && graded?.needsOpeningTime && (
        <p>
          <Tag tone="unsure">Hidden until you set an opening time</Tag>
        </p>
      )}
      {opensAt !== null && (
        <p>
          <Tag>Shown from {shownTime(opensAt, zone)}</Tag>
        </p>
      )}
      <DueLine assignment={assignment} zone={zone} />
      {sectionTimes
        .filter(({ assignmentId }) => assignmentId === id)
        .map((time) => (
          <p key={time.sectionId} className="quiet">
            For {time.name}: {timesInWords(time, zone)}.
          </p>
        ))}
      <p className="links">
        {isInstructor && <Link href={`/teach/${classId}/assignments/${id}`}>Edit</Link>}
        <Link href={`/teach/${classId}/keys?assignment=${id}`}>
          {isInstructor && graded && releasedAt === null ? "Answer key and release" : "Answer key"}
        </Link>
        <Link href={`/teach/${classId}/insight?assignment=${id}`}>How it is going</Link>
        {round && <Link href={`/teach/${classId}/reviews/${round.id}`}>Its peer review</Link>}
      </p>
    </article>
  );
}

export function Overview({
  assignments,
  sectionTimes,
  isInstructor,
  ...joining
}: Props): ReactNode {
  const { id: classId, timeZone } = joining.taught;
  const entries = assignments.map((assignment) => (
    <AssignmentEntry
      key={assignment.id}
      zone={timeZone}
      {...{ assignment, sectionTimes, isInstructor }}
    />
  ));
  if (!isInstructor)
    return (
      <div className="two-columns">
        <Section title="Assignments">
          {entries.length > 0 ? entries : <Empty>Nothing is assigned yet.</Empty>}
        </Section>
      </div>
    );
  return (
    <div className="two-columns">
      <Section
        title="Assignments"
        actions={
          <Link className="button primary" href={`/teach/${classId}/assignments/new`}>
            New assignment
          </Link>
        }
      >
        {assignments.length === 0 && (
          <Empty>Nothing is assigned yet. A first assignment is often lessons 1 and 2.</Empty>
        )}
        {entries}
        <div className="row top">
          <Form operation="preview" values={{ classId }} submit="Preview as a student" />
          <Link className="button plain" href={`/teach/${classId}/keys`}>
            Every answer key
          </Link>
        </div>
      </Section>
      <Joining {...joining} />
    </div>
  );
}
