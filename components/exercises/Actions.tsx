import type { ReactNode } from "react";
import { traitsOf } from "@/lib/exercises/kinds";
import type { Exercise } from "@/lib/exercises/spec";
import { recordHelp, replaceDraft } from "@/lib/browser/actions";
import { progress } from "@/lib/browser/session";
import { isSameAnswer } from "@/lib/progress/records";
import { TryWithModel } from "../lab/TryWithModel";
import { useRecord } from "../progress/useProgress";
import { Inline } from "../ui/Text";
import { Summary } from "./Summary";
import type { ExerciseState } from "./useExercise";

type Props = {
  exercise: Exercise;
  state: ExerciseState;
  /** Until the learner turns to an exercise, its restored verdict and hints are not announced. */
  isAttended: boolean;
  showsSolution: boolean;
  onShowSolution: (shows: boolean) => void;
};

export function Actions({
  exercise,
  state,
  isAttended,
  showsSolution,
  onShowSolution,
}: Props): ReactNode {
  const { id, hints, starter } = exercise;
  const shown = useRecord("help", id)?.hints ?? 0;

  const tools = traitsOf(exercise).tools?.(exercise, state.answer);

  function showHint(): void {
    recordHelp(progress(), id, { hints: Math.min(shown + 1, hints.length) });
  }

  function toggleSolution(): void {
    recordHelp(progress(), id, { sawSolution: true });
    onShowSolution(!showsSolution);
  }

  return (
    <>
      <div className="actions row">
        <button className="button primary" aria-busy={state.isSlow} onClick={state.check}>
          Check
        </button>
        {hints.length > 0 && (
          <button className="button plain" aria-disabled={shown >= hints.length} onClick={showHint}>
            Hint{shown > 0 && ` ${Math.min(shown, hints.length)}/${hints.length}`}
          </button>
        )}
        <button className="button plain" aria-expanded={showsSolution} onClick={toggleSolution}>
          Solution
        </button>
        <button
          className="button plain"
          aria-disabled={isSameAnswer(state.answer, starter)}
          onClick={() => replaceDraft(progress(), exercise, starter)}
        >
          Start over
        </button>
        {tools && <TryWithModel tools={tools} />}
      </div>
      <Summary state={state} isAttended={isAttended} />
      <div className="hints stack tight" aria-live={isAttended ? "polite" : "off"}>
        {hints.slice(0, shown).map((hint, index) => (
          <p key={hint} className="hint">
            <strong>Hint {index + 1}.</strong> <Inline text={hint} />
          </p>
        ))}
      </div>
    </>
  );
}
