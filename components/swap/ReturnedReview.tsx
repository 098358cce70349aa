import { useMemo, type ReactNode } from "react";
import { listOf } from "@/lib/checker/wording";
import type { ShortReview } from "@/lib/review/draft";
import { outlineOf } from "@/lib/review/outline";
import { JsonCode } from "../code/JsonCode";
import { ShortReviewCard } from "../review/ReviewCard";

type Props = { definition: string; review: ShortReview; children?: ReactNode };

/** A review that came by link, with what it is about. */
export function ReturnedReview({ definition, review, children }: Props): ReactNode {
  const outline = useMemo(() => outlineOf(definition), [definition]);
  return (
    <ShortReviewCard review={review} outline={outline}>
      <details className="point">
        <summary>The reviewed version of {listOf(outline.tools) || "the definition"}</summary>
        <JsonCode text={definition} />
      </details>
      {children}
    </ShortReviewCard>
  );
}
