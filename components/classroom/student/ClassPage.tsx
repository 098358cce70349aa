import { partition, uniqBy } from "es-toolkit";
import type { ReactNode } from "react";
import { downloadPath } from "@/lib/browser/call";
import { labelOf } from "@/lib/exercises/kinds";
import { exercisePath } from "@/lib/exercises/own-id";
import type { Visitor } from "@/lib/browser/members";
import { titleOf, type Catalogue } from "@/lib/catalogue/catalogue";
import type { MarkedAssignment } from "@/lib/server/gradebook/gradebook";
import type { ClaimDecision, Ruling } from "@/lib/server/gradebook/history";
import type { GradedMark } from "@/lib/server/graded/summary";
import type { AttemptComment } from "@/lib/server/marking/comments";
import { AddEarlierWork } from "../../lti/AddEarlierWork";
import { CopyLink } from "../../ui/CopyLink";
import { Link } from "../../ui/Link";
import { Note } from "../../ui/Mark";
import { Page } from "../../ui/Page";
import { Inline } from "../../ui/Text";
import { Empty, Section } from "../../ui/parts";
import { GradedCards } from "../graded/GradedCards";
import { CommentsToStudent } from "../marking/CommentsToStudent";
import { WorkOf } from "../WorkOf";
import { Arrival } from "./Arrival";
import { AssignmentCard } from "./AssignmentCard";
import { EarlierWorkOffers } from "./EarlierWorkOffers";
import { FreshMarks } from "./FreshMarks";

type Props = {
  visitor: Visitor;
  zone: string;
  course: Catalogue;
  marks: MarkedAssignment[];
  graded: GradedMark[];
  rulings: Ruling[];
  claims: ClaimDecision[];
  comments: AttemptComment[];
  personalLink: string | undefined;
  isFromLms: boolean;
  mayHaveEarlierWork: boolean;
  /** The assignment of the link in an LMS that led here. */
  opened: { id: string; isDeleted: boolean } | undefined;
  isUnconfirmed: boolean;
};

const BEST_COUNTS = "Try as often as you like. Your best attempt at each exercise counts.";

function Rulings({
  rulings,
  claims,
  course,
  classId,
}: Pick<Props, "rulings" | "claims" | "course"> & { classId: string }): ReactNode {
  const distinctClaims = uniqBy(claims, ({ exercise, claim, by }) => `${exercise} ${claim} ${by}`);
  return (
    <Section title="Decisions on your work">
      {rulings.map(({ attemptId, checkId, exercise, status, note, madeBy }) => (
        <Note key={attemptId + checkId} tone={status}>
          <p>
            <strong>{status === "pass" ? "Counted as right" : "Counted as wrong"}:</strong>{" "}
            <Inline text={labelOf(course.exercises.get(exercise), checkId)} />, in{" "}
            <Link href={exercisePath(classId, exercise)}>
              <Inline text={titleOf(course, exercise)} />
            </Link>
          </p>
          <p className="typed">{note ? `${madeBy}: ${note}` : `Decided by ${madeBy}.`}</p>
        </Note>
      ))}
      {distinctClaims.map(({ id, exercise, claim, by }) => (
        <Note key={id} tone={claim === "accepted" ? "pass" : "fail"}>
          <p>
            <strong>{claim === "accepted" ? "Accepted as on time" : "Kept as late"}:</strong>{" "}
            <Inline text={titleOf(course, exercise)} />. {by && `Decided by ${by}.`}
          </p>
        </Note>
      ))}
    </Section>
  );
}

export function ClassPage({
  visitor,
  zone,
  course,
  marks,
  graded,
  rulings,
  claims,
  comments,
  personalLink,
  isFromLms,
  mayHaveEarlierWork,
  opened,
  isUnconfirmed,
}: Props): ReactNode {
  const { member } = visitor;
  const needsLink = !isFromLms && [...marks, ...graded].every(({ mark }) => !mark.hasStarted);
  const isOpened = ({ assignment }: Pick<MarkedAssignment, "assignment">): boolean =>
    assignment.id === opened?.id;
  const [first, others] = partition(marks, isOpened);
  const cardsOf = (list: MarkedAssignment[]): ReactNode =>
    list.map((marked) => (
      <AssignmentCard key={marked.assignment.id} {...marked} zone={zone} course={course} />
    ));
  const download = (
    <p>
      <a href={downloadPath("myData", { classId: member.classId })}>
        Download everything that the class stores about you
      </a>
    </p>
  );
  const wayBack = isFromLms ? (
    <Section
      title="Coming back"
      lead="On any device, open Toolwright from your course in your LMS."
    >
      {download}
    </Section>
  ) : (
    personalLink && (
      <Section
        title="Save your personal link"
        lead="You have no password. Bookmark this link or send it to yourself, and keep it private. It opens your work on any device."
      >
        <CopyLink label="Your personal link" link={personalLink} ifLocal={null} />
        {download}
      </Section>
    )
  );
  return (
    <Page
      title={member.className}
      lead={
        member.isPreview
          ? "This is what a student sees. A test student’s work is in no list, chart or export."
          : `You are here as ${member.name}.`
      }
    >
      <Arrival visitor={visitor} />
      <WorkOf owner={member.owner} classId={member.classId}>
        <FreshMarks isGrading={marks.some(({ mark }) => mark.isPending)} />
      </WorkOf>
      <EarlierWorkOffers owner={member.owner} />
      {mayHaveEarlierWork && <AddEarlierWork classId={member.classId} />}
      {isUnconfirmed && (
        <Note tone="none">
          Your instructor has not yet matched your name to the class list. Your work is still saved.
        </Note>
      )}
      {opened && ![...marks, ...graded].some(isOpened) && (
        <Note tone="unsure">
          {opened.isDeleted
            ? "The link that you opened is for an assignment that this class does not have. It may have been deleted. Tell your instructor."
            : "The assignment that you opened is not open yet. It will be on this page when it opens."}
        </Note>
      )}
      {needsLink && wayBack}
      {first.length > 0 && (
        <Section title="Your assignment" lead={BEST_COUNTS}>
          {cardsOf(first)}
        </Section>
      )}
      <GradedCards marks={graded} zone={zone} />
      {(others.length > 0 || marks.length + graded.length === 0) && (
        <Section
          title={first.length > 0 ? "Other assignments" : "Assignments"}
          lead={marks.length > 0 && first.length === 0 && BEST_COUNTS}
        >
          {marks.length === 0 && (
            <Empty>
              Nothing is assigned yet. Work that you do in <Link href="/#lessons">the lessons</Link>{" "}
              will count when it is.
            </Empty>
          )}
          {cardsOf(others)}
        </Section>
      )}
      <CommentsToStudent comments={comments} course={course} />
      {rulings.length + claims.length > 0 && (
        <Rulings {...{ rulings, claims, course }} classId={member.classId} />
      )}
      {!needsLink && wayBack}
    </Page>
  );
}
