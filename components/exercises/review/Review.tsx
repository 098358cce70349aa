import type { ReactNode } from "react";
import { JsonCode } from "../../code/JsonCode";
import { useIsShownDone } from "../../progress/useProgress";
import { checkOn, type BodyProps } from "../body-props";
import { CheckNote } from "../CheckFeedback";
import { ReviewForm } from "./ReviewForm";

export function Review({
  exercise,
  answer,
  feedback,
  onChange,
  actions,
}: BodyProps<"review">): ReactNode {
  const isDone = useIsShownDone(exercise.id);
  return (
    <>
      <JsonCode text={exercise.definition} />
      <ReviewForm
        parameters={exercise.parameters.map(({ name }) => name)}
        review={answer}
        onChange={onChange}
        feedbackOn={(field) => (
          <CheckNote exercise={exercise.id} check={checkOn(field, answer, feedback)} />
        )}
      />
      {actions}
      {feedback?.isCurrent && isDone && (
        <p>
          Your review is complete. No rule can tell whether it is sharp, so open the solution and
          compare it with a worked one.
        </p>
      )}
    </>
  );
}
