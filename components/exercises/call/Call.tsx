import type { ReactNode } from "react";
import { prettyJson } from "@/lib/checker/json-layout";
import { JsonCode } from "../../code/JsonCode";
import { Titled } from "../../code/Line";
import { Inline } from "../../ui/Text";
import { AnswerEditor } from "../../workspace/AnswerEditor";
import type { BodyProps } from "../body-props";
import { CheckNote } from "../CheckFeedback";
import { Request } from "../Request";

export function Call(props: BodyProps<"call">): ReactNode {
  const { exercise, feedback, actions } = props;
  return (
    <>
      <Titled title={exercise.tools.length > 1 ? "The tools" : "The tool"}>
        <div className="stack tight">
          {exercise.tools.map((tool) => (
            <JsonCode key={tool.name} text={prettyJson(tool)} />
          ))}
        </div>
      </Titled>
      {exercise.context && (
        <p>
          <strong>You also know:</strong> <Inline text={exercise.context} />
        </p>
      )}
      <Request text={exercise.request} />
      <AnswerEditor {...props} language="call" />
      {actions}
      {feedback && (
        <div className="stack tight">
          {feedback.result.checks.map((check) => (
            <CheckNote key={check.id} exercise={exercise.id} check={check} />
          ))}
        </div>
      )}
    </>
  );
}
