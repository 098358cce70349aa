import { call } from "@/lib/classroom/call";
import { replaceDraft } from "@/lib/progress/actions";
import { progress } from "@/lib/progress/browser";
import { copyChanges, type WorkingCopy } from "@/lib/review/draft";
import { useRecord } from "../progress/useProgress";
import { useAutosave, type Autosaved } from "./useAutosave";

export type Place = { classId: string; roundId: string };

export type Desk = Autosaved<WorkingCopy> & {
  copy: WorkingCopy;
  write: (text: string) => void;
  /** Like `write`, for a change that the author did not type. */
  replace: (text: string) => void;
};

/** In a class the text is the workshop's own draft, so that there are not two to keep in step. */
export function useWorkingCopy(
  { classId, roundId }: Place,
  me: string,
  first: WorkingCopy,
  exercise: string | undefined,
): Desk {
  const saving = useAutosave(`copy/${roundId}/${me}`, copyChanges, first, (changes) =>
    call("saveWorkingCopy", { classId, roundId, changes }),
  );
  const draft = useRecord("draft", exercise ?? "")?.answer;
  if (!exercise) {
    const write = (text: string): void => saving.change({ text });
    return { ...saving, copy: saving.value, write, replace: write };
  }
  return {
    ...saving,
    copy: { ...saving.value, text: typeof draft === "string" ? draft : first.text },
    write: (answer) => progress().save({ type: "draft", id: exercise, answer }),
    replace: (answer) => replaceDraft(progress(), { id: exercise, starter: "" }, answer),
  };
}
