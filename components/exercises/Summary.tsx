import type { ReactNode } from "react";
import { count } from "@/lib/checker/wording";
import type { RecordOf } from "@/lib/progress/records";
import { stateOf } from "@/lib/progress/standing";
import { percent, STANDING_TONES } from "../progress/StandingBadge";
import { useOverrulings } from "../progress/useProgress";
import { Note } from "../ui/Mark";
import { Inline } from "../ui/Text";
import type { ExerciseState } from "./useExercise";

function Verdict({ attempt }: { attempt: RecordOf<"attempt"> }): ReactNode {
  const state = stateOf(attempt, useOverrulings());
  const { checks, score } = attempt.grading;
  const counted = (status: string): number =>
    checks.filter((check) => check.status === status).length;
  const doubts =
    counted("unsure") > 0
      ? ` The checker is unsure of ${count(counted("unsure"), "line")}, which you may want to reread.`
      : "";
  return (
    <Note tone={STANDING_TONES[state]}>
      {state === "passed" && (
        <p>
          <strong>Passed.</strong>
          {doubts}
        </p>
      )}
      {state === "self-assessed" && (
        <p>
          <strong>Passed, self-assessed.</strong> You overruled {count(counted("fail"), "line")}.
        </p>
      )}
      {state === "missed" && (
        <p>
          <strong>Not yet.</strong> {count(counted("fail"), "thing")} to look at, and{" "}
          {percent(score)} so far.
        </p>
      )}
    </Note>
  );
}

/** The one thing that is announced after a check. */
export function Summary({
  state,
  isAttended,
}: {
  state: ExerciseState;
  isAttended: boolean;
}): ReactNode {
  const { obstacle, attempt, feedback, round } = state;
  let content: ReactNode = null;
  if (obstacle) {
    content = (
      <Note tone="fail">
        <p>
          <strong>Not checked.</strong> <Inline text={obstacle} />
        </p>
      </Note>
    );
  } else if (attempt && feedback?.isCurrent) content = <Verdict attempt={attempt} />;
  else if (feedback) content = <Note tone="none">Changed since your last check.</Note>;
  return (
    <div
      className="summary"
      role="status"
      aria-live={isAttended ? "polite" : "off"}
      data-round={round}
    >
      {content && <div key={round}>{content}</div>}
    </div>
  );
}
