import type { ReactNode } from "react";
import { inlineJson } from "@/lib/checker/json-layout";
import { fromShort, type ReviewDraft, type ShortReview } from "@/lib/review/draft";
import type { Outline } from "@/lib/review/outline";
import { pointsOf, writtenIn, type Point } from "@/lib/review/points";
import { CRITERIA, CRITERION_IDS, LEVELS, type Scores } from "@/lib/review/rubric";
import { renamedInWords } from "@/lib/review/words";
import type { ShownPoint } from "@/lib/server/review/shown-points";
import { Tag } from "../ui/parts";
import { CallVerdict } from "./CallVerdict";
import "../ui/parts.css";
import "./form-and-card.css";

type AnyPoint = Point & Partial<ShownPoint>;

function Parts({ parts }: Pick<Point, "parts">): ReactNode {
  return (
    <dl className="parts">
      {parts.map(([label, text], index) => (
        <div key={index}>
          <dt className="quiet">{label}</dt>
          <dd className="typed">{text || <span className="quiet">Not written.</span>}</dd>
        </div>
      ))}
    </dl>
  );
}

function ScoreList({ scores }: { scores: Scores }): ReactNode {
  const answered = CRITERION_IDS.filter((criterion) => scores[criterion]);
  if (answered.length === 0) return null;
  return (
    <ul className="point small bare-list">
      {answered.map((criterion) => (
        <li key={criterion}>
          {CRITERIA[criterion]}: <strong>{LEVELS[(scores[criterion] ?? 0) - 1]}</strong>
        </li>
      ))}
    </ul>
  );
}

function PointBody({ title, parts, call, latest, verdict, reply, isHelpful }: AnyPoint): ReactNode {
  return (
    <>
      <p>
        <strong>{title}</strong>
        <span className="tags">
          {verdict && <Tag tone={verdict === "accepted" ? "pass" : "unsure"}>{verdict}</Tag>}
          {isHelpful && <Tag tone="pass">helpful</Tag>}
        </span>
      </p>
      <Parts parts={reply ? [...parts, ["Author’s reply", reply]] : parts} />
      {call && (
        <>
          <p>
            <code>
              {call.tool}({inlineJson(call.arguments)})
            </code>
          </p>
          <CallVerdict subject="The reviewed version" outcome={call} />
          {latest && (
            <CallVerdict
              subject="The latest version"
              outcome={latest}
              remark={renamedInWords(call, latest)}
            />
          )}
        </>
      )}
    </>
  );
}

type Props<Shown> = {
  title?: ReactNode;
  scores: Scores;
  points: Shown[];
  actionsOn?: (point: Shown) => ReactNode;
  children?: ReactNode;
};

export function ReviewCard<Shown extends AnyPoint>({
  title,
  scores,
  points,
  actionsOn,
  children,
}: Props<Shown>): ReactNode {
  return (
    <article className="review card stack">
      {title && <h3>{title}</h3>}
      {points.map((point) => (
        <div key={point.id} className="point stack tight" role="group" aria-label={point.title}>
          <PointBody {...point} />
          {actionsOn?.(point)}
        </div>
      ))}
      <ScoreList scores={scores} />
      {children}
    </article>
  );
}

type ShortProps = { review: ShortReview; outline: Outline; children?: ReactNode };

export function ShortReviewCard({ review, outline, children }: ShortProps): ReactNode {
  return (
    <ReviewCard scores={{}} points={pointsOf(fromShort(review), outline)}>
      {children}
    </ReviewCard>
  );
}

type WrittenProps = {
  title: ReactNode;
  draft: ReviewDraft;
  outline: Outline | undefined;
  children?: ReactNode;
};

/** A review that is unfinished, or whose definition was erased, just as it was typed. */
export function WrittenCard({ title, draft, outline, children }: WrittenProps): ReactNode {
  const parts = writtenIn(draft, outline);
  if (parts.length + Object.keys(draft.scores).length === 0) return null;
  return (
    <article className="review card stack">
      <h3>{title}</h3>
      {parts.length > 0 && <Parts parts={parts} />}
      <ScoreList scores={draft.scores} />
      {children}
    </article>
  );
}
