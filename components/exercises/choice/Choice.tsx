import type { ReactNode } from "react";
import { JsonCode } from "../../code/JsonCode";
import { Inline } from "../../ui/Text";
import { checkOn, type BodyProps } from "../body-props";
import { CheckNote } from "../CheckFeedback";
import { Request } from "../Request";
import { ToolList } from "../ToolList";
import "./choice.css";

const WAITING = "Another question appears here when you have answered the one above.";

export function Choice({
  exercise,
  answer,
  feedback,
  onChange,
  actions,
}: BodyProps<"choice">): ReactNode {
  const { tools, code, questions } = exercise;
  return (
    <>
      {tools.length > 0 && <ToolList tools={tools} />}
      {code && <JsonCode text={code} />}
      {questions.map(({ id, follows, request, ask, options }) => {
        const check = checkOn(id, answer, feedback);
        if (follows && !answer[follows]) {
          const waiting = check?.status === "fail" ? { ...check, message: WAITING } : undefined;
          return <CheckNote key={id} exercise={exercise.id} check={waiting} />;
        }
        return (
          <fieldset key={id} className="question stack tight">
            <legend>
              {request && <Request text={request} />}
              <strong>
                <Inline text={ask} />
              </strong>
            </legend>
            {options.map((option) => (
              <label key={option.id} className="option">
                <input
                  type="radio"
                  name={`${exercise.id}/${id}`}
                  value={option.id}
                  checked={answer[id] === option.id}
                  onChange={() => onChange({ ...answer, [id]: option.id })}
                />
                <span>
                  <Inline text={option.text} />
                </span>
              </label>
            ))}
            <CheckNote exercise={exercise.id} check={check} />
          </fieldset>
        );
      })}
      {actions}
    </>
  );
}
