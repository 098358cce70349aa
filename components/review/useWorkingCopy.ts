import { useEffect, useEffectEvent } from "react";
import { replaceDraft, setAside } from "@/lib/browser/actions";
import { migrateUnsent } from "@/lib/browser/migrate";
import { copyChanges, type WorkingCopy } from "@/lib/review/draft";
import { COPY_FORM, copyFormOf } from "@/lib/progress/forms";
import { useRecord, useStore } from "../progress/useProgress";
import { useSavedForm } from "./useSavedForm";

export type RoundAddress = { classId: string; roundId: string };

export type WorkingCopyState = {
  copy: WorkingCopy;
  /** The draft that holds the text. */
  draftId: string;
  change: (changes: Partial<Omit<WorkingCopy, "text">>) => void;
  write: (text: string) => void;
  /** Like `write`, for a change that the author did not type. */
  replace: (text: string) => void;
};

/** In a class the text is the workshop's own draft, so that there are not two to keep in step. */
export function useWorkingCopy(
  { roundId }: RoundAddress,
  me: string,
  first: WorkingCopy,
  exercise: string | undefined,
): WorkingCopyState {
  const store = useStore();
  const draftId = exercise ?? copyFormOf(roundId);
  const { value, change, recover } = useSavedForm(COPY_FORM, copyFormOf(roundId), first);
  const draft = useRecord("draft", draftId)?.answer;

  function replace(text: string): void {
    if (!store) return;
    if (draft === undefined && first.text) setAside(store, draftId, first.text);
    replaceDraft(store, { id: draftId, starter: "" }, text);
  }

  const takeUnsent = useEffectEvent(({ text, ...changes }: Partial<WorkingCopy>) => {
    if (text !== undefined) replace(text);
    recover(changes);
  });
  useEffect(() => {
    if (store) void migrateUnsent(store, `copy/${roundId}/${me}`, copyChanges, takeUnsent);
  }, [store, roundId, me]);

  return {
    copy: { ...value, text: typeof draft === "string" ? draft : first.text },
    draftId,
    change,
    write: (answer) => store?.save({ type: "draft", id: draftId, answer }),
    replace,
  };
}
