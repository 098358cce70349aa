import type { ReactNode } from "react";
import { percent } from "@/lib/checker/wording";
import type { GivenReview } from "@/lib/server/review/given";
import type { StudentRoundView } from "@/lib/server/review/round-view";
import { Field, TextArea, Select } from "../../ui/Field";
import { Form } from "../../classroom/forms/Form";
import { Empty, Section, Tag } from "../../ui/parts";
import { StudentLink } from "../../classroom/students/StudentLink";
import { JsonCode } from "../../code/JsonCode";
import { Note } from "../../ui/Mark";
import { ReviewCard, WrittenCard } from "../ReviewCard";
import { Versions } from "../Versions";
import { KeptScores, ReviewShares } from "../words";

const HIDDEN = <Tag tone="fail">hidden</Tag>;

function Moderate({
  view,
  reviewId,
  isHidden,
  moderatedBy,
  report,
}: {
  view: StudentRoundView;
  reviewId: string;
  isHidden: boolean;
  moderatedBy: string | null;
  report?: string | null;
}): ReactNode {
  const values = { classId: view.student.classId, reviewId };
  return (
    <>
      {moderatedBy && (
        <p className="quiet small">
          {isHidden ? "Hidden" : "Kept"} by {moderatedBy}.
        </p>
      )}
      {report && (
        <Note tone="fail">
          <p className="typed">Reported: {report}</p>
        </Note>
      )}
      {view.changeable.includes(reviewId) && (
        <div className="row top">
          <Form
            operation="setReviewHidden"
            values={{ ...values, isHidden: !isHidden }}
            submit={isHidden ? "Show it again" : "Hide it"}
          />
          {report && (
            <Form
              operation="setReviewHidden"
              values={{ ...values, isHidden: false }}
              submit="Keep the review"
            />
          )}
        </div>
      )}
    </>
  );
}

function Given({ view, review }: { view: StudentRoundView; review: GivenReview }): ReactNode {
  const { id, kind, state, draft, outline, afterwards } = review;
  if (state === "open" || state === "skipped")
    return (
      <p>
        {review.title} <Tag>{state === "open" ? "unfinished" : "skipped"}</Tag>
      </p>
    );
  const title = (
    <>
      {review.title} {state === "hidden" && HIDDEN}
    </>
  );
  if (review.isOutside)
    return (
      <p>
        {title} <Tag>submitted</Tag>
      </p>
    );
  const moderate = kind !== "practice" && (
    <Moderate
      view={view}
      reviewId={id}
      isHidden={state === "hidden"}
      moderatedBy={review.moderatedBy}
    />
  );
  if (!afterwards)
    return (
      <WrittenCard title={title} draft={draft} outline={outline}>
        {moderate}
      </WrittenCard>
    );
  const { points, worked } = afterwards;
  return (
    <ReviewCard title={title} scores={draft.scores} points={points}>
      {worked && (
        <p className="quiet small">
          It agrees with the worked review on {worked.likeness.points} of {worked.likeness.outOf}.
        </p>
      )}
      {moderate}
    </ReviewCard>
  );
}

function Assign({ student, roundId, others, underWay }: StudentRoundView): ReactNode {
  return (
    <Section title="Assign a reviewer">
      <Form
        operation="assignReview"
        values={{ classId: student.classId, roundId, authorId: student.id }}
        submit="Assign"
      >
        <Select
          label="Reviewer"
          name="reviewerId"
          required
          options={[["", "Choose"], ...others.map(({ id, name }): [string, string] => [id, name])]}
        />
        {underWay.length > 0 && (
          <Select
            label="In place of"
            name="insteadOf"
            options={[
              ["", "Nobody"],
              ...underWay.map(({ id, name, draft }): [string, string] => [
                id,
                `${name}, who has ${draft ? "begun to write" : "written nothing"}`,
              ]),
            ]}
          />
        )}
      </Form>
    </Section>
  );
}

function PeerScore({ student, roundId, shares }: StudentRoundView): ReactNode {
  const values = { classId: student.classId, roundId, studentId: student.id };
  return (
    <Section title="Override the peer score">
      <Form operation="overridePeerScore" values={values} submit="Set the score" clears>
        <Field label="Percent" name="percent" type="number" min={0} max={100} step="any" />
        <TextArea label="Reason" hint="The student sees it." name="reason" />
      </Form>
      <div className="outcome" role="status">
        {shares?.peerReason && (
          <Note tone="pass">
            The peer score is set to {percent(shares.peerScore ?? 0)}. The student can read the
            reason.
          </Note>
        )}
      </div>
      {shares?.peerReason && (
        <Form
          operation="restorePeerScore"
          values={values}
          submit="Go back to the median"
          look="plain"
        />
      )}
    </Section>
  );
}

export function StudentRound(view: StudentRoundView): ReactNode {
  const { student, title, shares, draft, exchange, given, underWay } = view;
  return (
    <div className="two-columns">
      <div className="stack loose">
        <Section
          title={
            <>
              <StudentLink student={student} />: {title}
            </>
          }
        >
          {shares && <ReviewShares {...shares} />}
          {draft && (
            <details open={exchange.versions.length === 0}>
              <summary>Their current draft</summary>
              <JsonCode text={draft} />
            </details>
          )}
          {exchange.versions.length === 0 && <Empty>They have shared nothing yet.</Empty>}
          <Versions versions={exchange.versions} />
        </Section>
        <Section
          title="Reviews that they got"
          lead={`A hidden review is not shown to the author, and counts for neither student.${underWay.length > 0 ? ` Unfinished: ${underWay.map(({ name }) => name).join(", ")}.` : ""}`}
        >
          <KeptScores scores={exchange.keptScores} />
          {exchange.reviews.length + exchange.keptScores.length === 0 && <Empty>None.</Empty>}
          {exchange.reviews.map((review) => (
            <ReviewCard
              key={review.id}
              {...review}
              title={
                <>
                  {review.by}, on version {review.version} {review.isHidden && HIDDEN}
                </>
              }
            >
              <Moderate
                view={view}
                reviewId={review.id}
                isHidden={review.isHidden}
                moderatedBy={review.moderatedBy}
                report={review.report}
              />
            </ReviewCard>
          ))}
        </Section>
        <Section title="Reviews that they gave">
          {given.length === 0 && <Empty>None.</Empty>}
          {given.map((review) => (
            <Given key={review.id} view={view} review={review} />
          ))}
        </Section>
      </div>
      <div className="stack loose">
        {view.mayAssign && exchange.versions.length > 0 && <Assign {...view} />}
        {view.maySetScore && <PeerScore {...view} />}
      </div>
    </div>
  );
}
