import { useState, type ReactNode } from "react";
import { count, percent } from "@/lib/checker/wording";
import type { Answer } from "@/lib/exercises/answers";
import { isAnswerTo } from "@/lib/exercises/kinds";
import { unsureIn } from "@/lib/exercises/result";
import type { Exercise } from "@/lib/exercises/spec";
import { replaceDraft } from "@/lib/browser/actions";
import { isSameAnswer, type RecordOf } from "@/lib/progress/records";
import { useRecords, useStore } from "../progress/useProgress";

function scoreInWords({ grading }: RecordOf<"attempt">): string {
  if (!grading) return "waiting to be graded";
  const { score, checks } = grading;
  const unsure = unsureIn(checks).length;
  return `scored ${percent(score)}${unsure > 0 ? ` with ${count(unsure, "unsure line")}` : ""}`;
}

export function EarlierAnswers({
  exercise,
  answer,
}: {
  exercise: Pick<Exercise, "id" | "kind" | "starter">;
  answer: Answer;
}): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const store = useStore();
  const attempts = useRecords("attempt");
  const isChecked = (draft: RecordOf<"set-aside">): boolean =>
    attempts.some(
      (each) => each.exercise === draft.exercise && isSameAnswer(each.answer, draft.answer),
    );
  const earlier = [...attempts, ...useRecords("set-aside").filter((each) => !isChecked(each))]
    .filter((each) => each.exercise === exercise.id && isAnswerTo(exercise.kind, each.answer))
    .sort((a, b) => b.at - a.at);
  if (!store || earlier.every((each) => isSameAnswer(each.answer, answer))) return null;
  return (
    <details className="earlier small" onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>Earlier answers ({earlier.length})</summary>
      <ul className="bare-list">
        {isOpen &&
          earlier.map((each) => (
            <li key={each.id} className="row">
              <span>
                {new Date(each.at).toLocaleString(undefined, {
                  dateStyle: "medium",
                  timeStyle: "short",
                })}
                , {each.type === "attempt" ? scoreInWords(each) : "never checked"}
                {typeof each.answer === "string" && `, ${each.answer.length} characters`}
              </span>
              <button
                className="button plain"
                aria-disabled={isSameAnswer(each.answer, answer)}
                onClick={() => replaceDraft(store, exercise, each.answer)}
              >
                Restore
              </button>
            </li>
          ))}
      </ul>
    </details>
  );
}
