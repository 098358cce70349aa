"use client";

/** What a reviewer had typed when their review could no longer be written, with what the server had not got yet. */
import { useState, type ReactNode } from "react";
import { call } from "@/lib/classroom/call";
import { forgetUnsent, unsentValue } from "@/lib/classroom/unsent";
import { isSameAnswer } from "@/lib/progress/records";
import { reviewChanges } from "@/lib/review/draft";
import type { GivenReview } from "@/lib/server/review/given";
import { useIsLoaded } from "../progress/useProgress";
import { WrittenCard } from "./ReviewCard";
import { SaveState, useAutosave } from "./useAutosave";

type Props = { classId: string; review: GivenReview };

export function Unfinished({ classId, review: { id, draft, outline } }: Props): ReactNode {
  const saving = useAutosave(`review/${id}`, reviewChanges, draft, (changes) =>
    call("saveReview", { classId, reviewId: id, changes }),
  );
  return (
    <WrittenCard title="What you had written" draft={saving.value} outline={outline}>
      {saving.problem && (
        <p className="row">
          <SaveState {...saving} />
        </p>
      )}
    </WrittenCard>
  );
}

/** Left by a second tab, which went on after the first had submitted. */
export function TooLate({ review: { id, draft, outline } }: Pick<Props, "review">): ReactNode {
  const [isDiscarded, setIsDiscarded] = useState(false);
  const unsent = useIsLoaded() ? unsentValue(`review/${id}`, reviewChanges) : undefined;
  const typed = { ...draft, ...unsent };
  if (isDiscarded || isSameAnswer(typed, draft)) return null;

  function discard(): void {
    forgetUnsent(`review/${id}`);
    setIsDiscarded(true);
  }

  return (
    <WrittenCard title="Changes that came after you submitted" draft={typed} outline={outline}>
      <p className="row">
        <button className="button" onClick={discard}>
          Discard them
        </button>
        <span className="quiet small">They are only in this browser, and not in your review.</span>
      </p>
    </WrittenCard>
  );
}
