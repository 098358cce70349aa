"use client";

import { useRouter } from "next/navigation";
import { useEffect, useState, type ReactNode } from "react";
import { call } from "@/lib/browser/call";
import { isSameAnswer } from "@/lib/progress/records";
import type { Gaps } from "@/lib/review/completeness";
import { MAX_TEXT_LENGTH, MAX_COMMENTS, type ReviewDraft } from "@/lib/review/draft";
import { labelOfField } from "@/lib/review/words";
import type { Field, Outline } from "@/lib/review/outline";
import { LongField } from "../ui/Field";
import { Form } from "../classroom/forms/Form";
import { Problem } from "../classroom/forms/Problem";
import { useCall } from "../classroom/forms/useCall";
import { useIsLoaded } from "../progress/useProgress";
import { Definition } from "./Definition";
import { Misuse, Predictions, Rubric, Wording, type PartProps } from "./ReviewParts";
import { SaveState } from "./SaveState";
import { useReviewForm } from "./useSavedForm";

type Props = {
  classId: string;
  reviewId: string;
  outline: Outline;
  requests: string[];
  first: ReviewDraft;
  maySkip: boolean;
};

function FieldComment({ field, outline, draft, change }: PartProps & { field: Field }): ReactNode {
  const [wasOpened, setWasOpened] = useState(false);
  const label = `Comment on ${labelOfField(field, outline)}`;
  const comment = draft.comments[field.id];
  const write = (text: string): void =>
    change({ comments: { ...draft.comments, [field.id]: text } });
  if (comment !== undefined)
    return (
      <LongField
        label={label}
        required={false}
        autoFocus={wasOpened}
        maxLength={MAX_TEXT_LENGTH}
        value={comment}
        onChange={({ target }) => write(target.value)}
      />
    );
  if (Object.keys(draft.comments).length >= MAX_COMMENTS) return null;

  function open(): void {
    setWasOpened(true);
    write("");
  }

  return (
    <button type="button" className="link-button small" aria-label={label} onClick={open}>
      Comment
    </button>
  );
}

export function WriteReview({
  classId,
  reviewId,
  outline,
  requests,
  first,
  maySkip,
}: Props): ReactNode {
  const router = useRouter();
  const isLoaded = useIsLoaded();
  const { value: draft, change } = useReviewForm(reviewId, first);
  const { isBusy, error, attempt } = useCall();
  const [refused, setRefused] = useState<{ draft: ReviewDraft; gaps: Gaps }>();
  useEffect(() => document.querySelector<HTMLElement>(".gap")?.focus(), [refused]);

  async function submit(): Promise<void> {
    const { gaps } = await call("submitReview", { classId, reviewId, draft });
    if (gaps) return setRefused({ draft, gaps });
    router.refresh();
    scrollTo(0, 0);
  }

  // A note stays for as long as its field is as it was when it was refused.
  const stillOpen = Object.entries(refused?.gaps ?? {}).filter(([name]) =>
    isSameAnswer(refused?.draft[name as keyof Gaps], draft[name as keyof Gaps]),
  );
  const props = { outline, draft, change, gaps: Object.fromEntries(stillOpen) };
  return (
    <fieldset className="two-columns even reviewing" disabled={!isLoaded} role="none">
      <Definition outline={outline} below={(field) => <FieldComment field={field} {...props} />} />
      <div className="stack loose">
        <Misuse {...props} />
        <Wording {...props} />
        <Predictions {...props} requests={requests} />
        <Rubric {...props} />
        <div className="stack">
          <div className="row spread">
            <button className="button primary" aria-busy={isBusy} onClick={() => attempt(submit)}>
              Submit the review
            </button>
            <SaveState />
          </div>
          <Problem text={error} />
          {maySkip && (
            <Form
              operation="skipReview"
              values={{ classId, reviewId }}
              submit="Pass on this one"
              look="plain"
              confirm="Give this one up? What you have written for it is not used."
            />
          )}
        </div>
      </div>
    </fieldset>
  );
}
