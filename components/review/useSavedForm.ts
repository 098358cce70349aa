import { useEffect, useEffectEvent, useMemo } from "react";
import { addUndated, migrateUnsent } from "@/lib/browser/migrate";
import { changedFields, isFieldOf, withFields, type FormKind } from "@/lib/progress/fields";
import { reviewChanges, type ReviewDraft } from "@/lib/review/draft";
import { REVIEW_FORM, reviewFormOf } from "@/lib/progress/forms";
import { useRecords, useStore } from "../progress/useProgress";

export type SavedForm<Value> = {
  value: Value;
  change: (changes: Partial<Value>) => void;
  /** Takes in changes that version 0.1.0 had not sent. */
  recover: (changes: Partial<Value>) => void;
  /** Goes back to the base. */
  discard: () => void;
};

/** `base` is what the server had when it made the page. */
export function useSavedForm<Value extends object>(
  kind: FormKind<Value>,
  form: string,
  base: Value,
): SavedForm<Value> {
  const store = useStore();
  const fields = useRecords("field");
  const value = useMemo(() => withFields(kind, form, base, fields), [kind, form, base, fields]);
  return {
    value,
    change: (changes) => store?.save(...changedFields(kind, form, value, changes)),
    recover: (changes) => store && addUndated(store, changedFields(kind, form, value, changes)),
    discard() {
      const own = fields.filter((field) => isFieldOf(form, field));
      store?.save(...own.map((field) => ({ ...field, value: undefined })));
    },
  };
}

export function useReviewForm(reviewId: string, base: ReviewDraft): SavedForm<ReviewDraft> {
  const store = useStore();
  const saved = useSavedForm(REVIEW_FORM, reviewFormOf(reviewId), base);
  const takeUnsent = useEffectEvent(saved.recover);
  useEffect(() => {
    if (store) void migrateUnsent(store, `review/${reviewId}`, reviewChanges, takeUnsent);
  }, [store, reviewId]);
  return saved;
}
