import { useEffect, useState, type ReactNode } from "react";
import { isSameAnswer } from "@/lib/progress/records";
import type { Gaps } from "@/lib/review/completeness";
import type { ReviewDraft } from "@/lib/review/draft";
import { Note } from "../ui/Mark";
import { Message } from "../ui/Text";

type GapNotes = { show: (gaps: Gaps) => void; noteOn: (name: keyof Gaps) => ReactNode };

/** The first note takes the focus, and each stays for as long as its field is as it was judged. */
export function useGaps(draft: ReviewDraft): GapNotes {
  const [judged, setJudged] = useState<{ draft: ReviewDraft; gaps: Gaps }>();
  useEffect(() => document.querySelector<HTMLElement>(".gap")?.focus(), [judged]);

  function noteOn(name: keyof Gaps): ReactNode {
    const gap = judged?.gaps[name];
    if (!gap || !isSameAnswer(judged.draft[name], draft[name])) return null;
    return (
      <div className="gap" tabIndex={-1}>
        <Note tone="fail" label="Not yet">
          <Message text={gap} />
        </Note>
      </div>
    );
  }

  return { show: (gaps) => setJudged({ draft, gaps }), noteOn };
}
