"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { call } from "@/lib/classroom/call";
import { Problem } from "../classroom/forms/Problem";
import { useCall } from "../classroom/forms/useCall";
import { useIsLoaded } from "../progress/useProgress";
import { watchForLeaving } from "../ui/navigation";
import type { Place } from "./useWorkingCopy";

export function TakeReview({
  classId,
  roundId,
  label,
  owes,
}: Place & { label: string; owes: boolean }): ReactNode {
  const router = useRouter();
  const isLoaded = useIsLoaded();
  const { isBusy, error, attempt } = useCall();
  const [wasEmpty, setWasEmpty] = useState(false);

  const take = (takesStock: boolean): Promise<void> =>
    attempt(async () => {
      const hasLeft = watchForLeaving();
      const { reviewId } = await call("takeReview", { classId, roundId, takesStock });
      setWasEmpty(!reviewId);
      if (reviewId && !hasLeft()) router.push(`/review/${classId}/${reviewId}`);
    });

  return (
    <>
      <p className="row">
        <button
          className={`button ${owes ? "primary" : ""}`}
          disabled={!isLoaded}
          aria-busy={isBusy}
          onClick={() => take(false)}
        >
          {label}
        </button>
        {wasEmpty && owes && (
          <button className="button" onClick={() => take(true)}>
            Review a stock definition
          </button>
        )}
      </p>
      <p className="outcome" role="status">
        {wasEmpty &&
          `Nobody’s work is waiting for you just now.${owes ? " Come back later, or review a stock definition, which counts the same." : ""}`}
      </p>
      <Problem text={error} />
    </>
  );
}
