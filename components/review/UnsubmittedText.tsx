"use client";

/** What a reviewer had typed when their review could no longer be written. */
import type { ReactNode } from "react";
import { isSameAnswer } from "@/lib/progress/records";
import type { GivenReview } from "@/lib/server/review/given";
import { useOutboxState } from "../classroom/useOutbox";
import { WrittenCard } from "./ReviewCard";
import { SaveState } from "./SaveState";
import { useReviewForm } from "./useSavedForm";

type Props = { review: GivenReview };

export function UnfinishedReview({ review: { id, draft, outline } }: Props): ReactNode {
  const { value } = useReviewForm(id, draft);
  const state = useOutboxState();
  return (
    <WrittenCard title="What you had written" draft={value} outline={outline}>
      {state !== "saved" && state !== "saving" && (
        <p className="row">
          <SaveState />
        </p>
      )}
    </WrittenCard>
  );
}

/** Left by a second tab or device, which went on after the first had submitted. */
export function LateChanges({ review: { id, draft, outline } }: Props): ReactNode {
  const { value, discard } = useReviewForm(id, draft);
  if (isSameAnswer(value, draft)) return null;
  return (
    <WrittenCard title="Changes that came after you submitted" draft={value} outline={outline}>
      <p className="row">
        <button className="button" onClick={discard}>
          Discard them
        </button>
        <span className="quiet small">They are not in your review.</span>
      </p>
    </WrittenCard>
  );
}
