import type { ReactNode } from "react";
import { schema } from "@/lib/exercises/schema/kind";
import type { BodyProps } from "../body-props";
import { CheckLine } from "../CheckFeedback";
import { OtherFindings } from "../OtherFindings";
import { WrittenAnswer } from "../WrittenAnswer";

export function Schema(props: BodyProps<"schema">): ReactNode {
  const { exercise, feedback, actions } = props;
  return (
    <>
      <WrittenAnswer {...props} />
      {actions}
      <ul className="bare-list stack tight" aria-label="Requirements">
        {Object.entries(schema.labels(exercise)).map(([id, label]) => (
          <CheckLine
            key={id}
            exercise={exercise.id}
            label={label}
            check={feedback?.result.checks.find((check) => check.id === id)}
          />
        ))}
      </ul>
      {feedback && <OtherFindings result={feedback.result} />}
    </>
  );
}
