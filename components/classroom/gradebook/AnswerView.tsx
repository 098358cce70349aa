import type { ReactNode } from "react";
import { isAnswerTo, type Answer } from "@/lib/exercises/answers";
import { entryOf } from "@/lib/exercises/entry-of";
import { assemble } from "@/lib/exercises/fill/template";
import { chosenText, labelOf } from "@/lib/exercises/labels";
import type { Exercise } from "@/lib/exercises/spec";
import { JsonCode } from "../../code/JsonCode";
import { Key } from "../../exercises/AnswerKey";
import { ReviewText } from "../../exercises/review/ReviewText";
import { Inline } from "../../ui/Text";

/** An answer to be read and not changed. The course may have lost its exercise since. */
export function AnswerView({
  exercise,
  answer,
}: {
  exercise: Exercise | undefined;
  answer: Answer;
}): ReactNode {
  if (typeof answer === "string") return <JsonCode text={answer} />;
  if (!exercise) return <JsonCode text={JSON.stringify(answer, null, 2)} />;
  if (Array.isArray(answer)) {
    return (
      <ol className="attempts">
        {answer.map((id, index) => (
          <li key={index}>
            <Inline text={labelOf(exercise, id)} />
          </li>
        ))}
      </ol>
    );
  }
  if (exercise.kind === "review" && isAnswerTo("review", answer))
    return <ReviewText review={answer} />;
  if (exercise.kind === "fill")
    return <JsonCode text={assemble(exercise.template, (id) => entryOf(answer, id) ?? "")} />;
  return (
    <Key
      entries={Object.entries(answer).map(([id, chosen]) => [
        labelOf(exercise, id),
        chosenText(exercise, id, chosen) ?? chosen,
      ])}
    />
  );
}
