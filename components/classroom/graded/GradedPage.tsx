import type { ReactNode } from "react";
import type { Visitor } from "@/lib/browser/members";
import { count } from "@/lib/checker/wording";
import { shownTime } from "@/lib/server/assignments/times";
import type { GradedAssignment } from "@/lib/server/graded/access";
import { limitOf, type Concession } from "@/lib/server/graded/counting";
import type { GradedView } from "@/lib/server/graded/view";
import { AddEarlierWork } from "../../lti/AddEarlierWork";
import { Link } from "../../ui/Link";
import { Note } from "../../ui/Mark";
import { Form } from "../forms/Form";
import { DueLine } from "../gradebook/words";
import { Arrival } from "../student/Arrival";
import { WorkOf } from "../WorkOf";
import { GradedWork } from "./GradedWork";
import "./graded.css";

type Props = {
  visitor: Visitor;
  zone: string;
  assignment: GradedAssignment;
  extraDays: number;
  concession: Concession;
  view: GradedView;
  mayHaveEarlierWork: boolean;
};

function rulesInWords({ assignment: { graded, dueAt, lateRule }, concession }: Props): string {
  const limit = limitOf(graded, concession);
  const tries =
    limit === Infinity
      ? "You can hand in each question as often as you like."
      : `You have ${limit === 1 ? "1 try" : `${limit} tries`} at each question.`;
  if (limit === 1) return tries;
  if (graded.feedback === "immediate") return `${tries} Your best try counts.`;
  if (dueAt === null) return `${tries} Your last try counts, even if an earlier one was better.`;
  const late = lateRule === "refuse" ? "" : " If none was on time, your first late try counts.";
  return `${tries} Your last try before the due time counts, even if an earlier one was better.${late}`;
}

function PreviewNote({ assignment: { classId, opensAt }, zone }: Props): ReactNode {
  return (
    <Note tone="none">
      <p>
        You are a test student, with your own draw of questions.
        {opensAt !== null && ` Students see this page from ${shownTime(opensAt, zone)}.`}
      </p>
      <Form
        operation="preview"
        values={{ classId, startsAgain: true }}
        submit="Start again as a new test student"
        confirm="This erases all of the test student’s work in this class. Continue?"
      />
    </Note>
  );
}

export function GradedPage(props: Props): ReactNode {
  const { visitor, zone, assignment, extraDays, concession, view, mayHaveEarlierWork } = props;
  const { owner, classId, className, isPreview } = visitor.member;
  return (
    <main id="main" className="page graded-page stack loose">
      <Arrival visitor={visitor} />
      <header className="column stack tight">
        <p className="quiet">
          <Link href={`/class/${classId}`}>{className}</Link> · Graded assignment ·{" "}
          {count(assignment.points, "point")}
        </p>
        <h1>{assignment.title}</h1>
        <DueLine {...{ assignment, extraDays, zone }} />
        <p>
          Hand in each question separately. Drafts are saved, but only what you hand in is graded.{" "}
          {rulesInWords(props)}
        </p>
        {isPreview && <PreviewNote {...props} />}
        {mayHaveEarlierWork && <AddEarlierWork classId={classId} />}
      </header>
      <WorkOf owner={owner} classId={classId}>
        <GradedWork
          key={`${owner} ${assignment.id}`}
          owner={owner}
          classId={classId}
          assignmentId={assignment.id}
          countsAfterRelease={concession.countsAfterRelease === 1}
          first={view}
        />
      </WorkOf>
    </main>
  );
}
