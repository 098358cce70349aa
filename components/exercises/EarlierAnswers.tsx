import { useState, type ReactNode } from "react";
import { count } from "@/lib/checker/wording";
import { isAnswerTo, type Answer } from "@/lib/exercises/answers";
import { unsureIn } from "@/lib/exercises/result";
import type { Exercise } from "@/lib/exercises/spec";
import { replaceDraft } from "@/lib/progress/actions";
import { progress } from "@/lib/progress/browser";
import { isSameAnswer, type RecordOf } from "@/lib/progress/records";
import { percent } from "../progress/StandingBadge";
import { useRecords } from "../progress/useProgress";

function scoreInWords({ score, checks }: RecordOf<"attempt">["grading"]): string {
  const unsure = unsureIn(checks).length;
  return `scored ${percent(score)}${unsure > 0 ? ` with ${count(unsure, "unsure line")}` : ""}`;
}

export function EarlierAnswers({
  exercise,
  answer,
}: {
  exercise: Exercise;
  answer: Answer;
}): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const earlier = [...useRecords("attempt"), ...useRecords("set-aside")]
    .filter((each) => each.exercise === exercise.id && isAnswerTo(exercise.kind, each.answer))
    .sort((a, b) => b.at - a.at);
  if (earlier.every((each) => isSameAnswer(each.answer, answer))) return null;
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
                , {each.type === "attempt" ? scoreInWords(each.grading) : "never checked"}
                {typeof each.answer === "string" && `, ${each.answer.length} characters`}
              </span>
              <button
                className="button plain"
                aria-disabled={isSameAnswer(each.answer, answer)}
                onClick={() => replaceDraft(progress(), exercise, each.answer)}
              >
                Restore
              </button>
            </li>
          ))}
      </ul>
    </details>
  );
}
