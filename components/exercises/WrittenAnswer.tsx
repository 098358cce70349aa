import type { ReactNode } from "react";
import { AnswerEditor } from "../editor/AnswerEditor";
import type { BodyProps } from "./body-props";

export function WrittenAnswer({
  exercise,
  answer,
  feedback,
  onChange,
  onSubmit,
  isDefinition = true,
}: BodyProps<"call" | "schema" | "workshop"> & { isDefinition?: boolean }): ReactNode {
  return (
    <AnswerEditor
      label={isDefinition ? "Your definition" : "Your call"}
      text={answer}
      isUntouched={answer === exercise.starter}
      isDefinition={isDefinition}
      findings={feedback?.isCurrent ? feedback.result.findings : undefined}
      onChange={onChange}
      onSubmit={onSubmit}
    />
  );
}
