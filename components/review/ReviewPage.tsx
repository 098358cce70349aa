import type { ReactNode } from "react";
import type { Visitor } from "@/lib/browser/members";
import type { GivenReview } from "@/lib/server/review/given";
import { Arrival } from "../classroom/student/Arrival";
import { WorkOf } from "../classroom/WorkOf";
import { Section } from "../ui/parts";
import { Link } from "../ui/Link";
import { Note } from "../ui/Mark";
import { Definition } from "./Definition";
import { Findings } from "./Findings";
import { LateChanges, UnfinishedReview } from "./UnsubmittedText";
import { AutoRefresh } from "./AutoRefresh";
import { ReviewCard, WrittenCard } from "./ReviewCard";
import { Changes } from "./Versions";
import { WriteReview } from "./WriteReview";

type Props = {
  visitor: Visitor;
  back: { href: string; title: string };
  review: GivenReview;
  readers: string;
  roundId: string;
  pulse: string;
  isClosed: boolean;
};

function Afterwards({ review }: Pick<Props, "review">): ReactNode {
  const { draft, outline, afterwards, state } = review;
  if (!outline || !afterwards)
    return (
      <div className="column stack">
        <Note tone="none">
          Its author’s work has been erased, with what was written about it.
          {state === "submitted" && " Your review still counts."}
        </Note>
        <WrittenCard title="What you wrote" draft={draft} outline={outline} />
      </div>
    );
  const { points, findings, expected, revision, worked } = afterwards;
  return (
    <div className="reviewing">
      <Definition outline={outline} />
      <div className="stack loose">
        <div role="status">
          {state === "hidden" ? (
            <Note tone="fail">
              {review.moderatedBy ?? "An instructor"} has hidden this review, and it does not count.
              You can give another.
            </Note>
          ) : (
            <Note tone="pass">Your review is submitted.</Note>
          )}
        </div>
        <Section title="Your review">
          <ReviewCard title="What you wrote" scores={draft.scores} points={points} />
        </Section>
        <LateChanges review={review} />
        {revision && (
          <Section
            title="The author’s revision"
            lead={`You reviewed version ${revision.reviewed}. This is what has changed up to version ${revision.number}.`}
          >
            <Changes before={outline.definition} after={revision.definition} />
          </Section>
        )}
        {worked && (
          <Section
            title="Beside a worked review"
            lead={`Yours agrees with it on ${worked.likeness.points} of ${worked.likeness.outOf}: the parameter, and each score to within one step. This is not part of your mark.`}
          >
            <ReviewCard title="The worked review" scores={worked.scores} points={worked.points} />
          </Section>
        )}
        {expected.length > 0 && (
          <Section title="What the author meant">
            {expected.map(({ text, tool }, index) => {
              const agrees = draft.predictions[index] === tool;
              return (
                <Note
                  key={index}
                  tone={agrees ? "pass" : "unsure"}
                  label={agrees ? "Agreed" : "Differed"}
                >
                  <p className="typed">
                    “{text}” <strong>{tool || "No tool"}</strong>
                    {!agrees && `. You picked ${draft.predictions[index] || "none"}.`}
                  </p>
                </Note>
              );
            })}
          </Section>
        )}
        <Section title="What the checker found">
          <Findings findings={findings} tools={outline.tools} />
        </Section>
      </div>
    </div>
  );
}

function whyUnfinished({ outline, state }: GivenReview): string {
  if (!outline) return "Its author’s work has been erased, so this review cannot be finished.";
  return state === "skipped"
    ? "You skipped this review, or it was given to somebody else."
    : "This circle is closed, so this review cannot be finished unless its creator opens it again.";
}

export function ReviewPage(props: Props): ReactNode {
  const { visitor, roundId, pulse, back, review, readers, isClosed } = props;
  const { classId, owner } = visitor.member;
  const { id, kind, title, state, outline, requests, draft } = review;
  const isWriting = state === "open" && !isClosed && outline;
  const isSubmitted = state === "submitted" || state === "hidden";
  return (
    <main id="main" className="page class-frame stack loose">
      <Arrival visitor={visitor} />
      <AutoRefresh classId={classId} roundId={roundId} pulse={pulse} />
      <header className="stack tight">
        <p>
          <Link className="eyebrow" href={back.href}>
            Back to {back.title}
          </Link>
        </p>
        <h1>{title}</h1>
        {isWriting && (
          <p className="quiet column">
            Read it as a model would, knowing nothing else, and try to break it. {readers}
          </p>
        )}
      </header>
      <WorkOf owner={owner} classId={classId}>
        {isWriting && (
          <WriteReview
            classId={classId}
            reviewId={id}
            outline={outline}
            requests={requests}
            first={draft}
            maySkip={kind !== "practice"}
          />
        )}
        {!isWriting && !isSubmitted && (
          <div className="column stack">
            <div role="status">
              <Note tone="none">{whyUnfinished(review)}</Note>
            </div>
            <UnfinishedReview review={review} />
          </div>
        )}
        {isSubmitted && <Afterwards review={review} />}
      </WorkOf>
    </main>
  );
}
