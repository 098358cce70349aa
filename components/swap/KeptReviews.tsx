import { useState, type ReactNode } from "react";
import { progress } from "@/lib/browser/session";
import { removed, workshopOf } from "@/lib/links/filing";
import type { RecordOf } from "@/lib/progress/records";
import { useRecords } from "../progress/useProgress";
import { ReturnedReview } from "./ReturnedReview";

/** The reviews of one workshop that have come back by link. */
export function KeptReviews({ workshop }: { workshop: string }): ReactNode {
  const reviews = useRecords("review").filter((each) => workshopOf(each) === workshop);
  const [lastRemoved, setLastRemoved] = useState<RecordOf<"review">>();

  function remove(review: RecordOf<"review">): void {
    progress().save(removed(review));
    setLastRemoved(review);
  }

  function putBack(review: RecordOf<"review">): void {
    progress().save(review);
    setLastRemoved(undefined);
  }

  return (
    <>
      {reviews.map((each, index) => (
        <details key={each.id} open={index === reviews.length - 1}>
          <summary>Review {index + 1}</summary>
          <ReturnedReview definition={each.definition} review={each.review}>
            <p>
              <button className="link-button small" onClick={() => remove(each)}>
                Remove this review
              </button>
            </p>
          </ReturnedReview>
        </details>
      ))}
      {lastRemoved && (
        <p className="row" key={lastRemoved.id}>
          The review is removed.
          <button className="button" autoFocus onClick={() => putBack(lastRemoved)}>
            Put the review back
          </button>
        </p>
      )}
    </>
  );
}
