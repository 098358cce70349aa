import type { ReactNode } from "react";
import { progress } from "@/lib/browser/session";
import { isRemoved, kept, removed, workshopOf, type Returned } from "@/lib/links/filing";
import { idOf } from "@/lib/links/swap";
import { useRecord } from "../progress/useProgress";
import { Link } from "../ui/Link";
import { Page } from "../ui/Page";
import { ReturnedReview } from "./ReturnedReview";

const STATES = {
  kept: {
    title: "Your partner’s review",
    lead: "It is saved with your progress, and shown in the workshop’s last step.",
  },
  removed: { title: "A review", lead: "You removed it, so your workshop does not show it." },
  own: {
    title: "Your review",
    lead: "You wrote this one. Your partner sees it when they open the link. Keep it only if the definition is yours too.",
  },
};

export function ReturnedPage({ swap }: { swap: Returned }): ReactNode {
  const stored = useRecord("review", idOf(swap));
  const isKept = stored !== undefined && !isRemoved(stored);
  const state = isKept ? "kept" : stored ? "removed" : "own";
  return (
    <Page {...STATES[state]}>
      <ReturnedReview definition={swap.definition} review={swap.review} />
      <p className="row">
        {isKept && (
          <Link className="button primary" href={`/exercises/${workshopOf(swap)}`}>
            Revise your definition
          </Link>
        )}
        <button
          className="button"
          onClick={() => progress().save(isKept ? removed(stored) : kept(swap))}
        >
          {isKept ? "Remove it from my workshop" : "Keep it with my workshop"}
        </button>
      </p>
    </Page>
  );
}
