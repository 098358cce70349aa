import type { ReactNode } from "react";
import type { ReviewDraft } from "@/lib/review/draft";
import type { Outline } from "@/lib/review/outline";

export type PartProps = {
  outline: Outline;
  draft: ReviewDraft;
  change: (changes: Partial<ReviewDraft>) => void;
  /** What the judge has said of a field. */
  noteOn: (name: keyof ReviewDraft) => ReactNode;
};
