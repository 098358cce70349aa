import type { ReactNode } from "react";
import type { Answer, AnswerTo } from "@/lib/exercises/answers";
import { assemble } from "@/lib/exercises/fill/template";
import type { Exercise } from "@/lib/exercises/spec";
import { JsonCode } from "../code/JsonCode";
import { Titled } from "../code/Line";
import { Inline } from "../ui/Text";
import { ReviewText } from "./review/ReviewText";

function Beside({
  own,
  model,
  title = "A solution",
}: {
  own: ReactNode;
  model: ReactNode;
  title?: string;
}): ReactNode {
  if (!own) return model;
  return (
    <div className="side-by-side">
      <Titled title={title}>{model}</Titled>
      <Titled title="Yours">{own}</Titled>
    </div>
  );
}

export function Key({ entries }: { entries: [term: string, meaning: string][] }): ReactNode {
  return (
    <dl className="stack tight">
      {entries.map(([term, meaning], index) => (
        <div key={index}>
          <dt>
            <Inline text={term} />
          </dt>
          <dd>
            <Inline text={meaning} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** A written solution stands beside `answer`, where there is one. */
export function AnswerKey({
  exercise,
  answer,
}: {
  exercise: Exercise;
  answer?: Answer;
}): ReactNode {
  switch (exercise.kind) {
    case "match": {
      const targetOf = (id: string): string =>
        exercise.targets.find((target) => target.id === id)?.text ?? "";
      return (
        <Key
          entries={exercise.items.map(({ text, target, why }) => [
            `${text} → ${targetOf(target)}`,
            why,
          ])}
        />
      );
    }
    case "order":
      return (
        <Key
          entries={exercise.steps.map(({ text, why }, index) => [`${index + 1}. ${text}`, why])}
        />
      );
    case "choice": {
      const right = exercise.questions.flatMap(({ options }) =>
        options.filter(({ correct }) => correct),
      );
      return <Key entries={right.map(({ text, why }, index) => [`${index + 1}. ${text}`, why])} />;
    }
    case "spot":
      return (
        <Key
          entries={exercise.places.map(({ quote, weak, why }) => [
            `${weak ? "Weak" : "Fine"}: \`${quote}\``,
            why,
          ])}
        />
      );
    case "fill": {
      const filled = (entries: AnswerTo<"fill">): ReactNode => (
        <JsonCode text={assemble(exercise.template, (id) => entries[id] ?? "")} />
      );
      return (
        <Beside
          own={answer && filled(answer as AnswerTo<"fill">)}
          model={filled(exercise.solution)}
        />
      );
    }
    case "review":
      return (
        <Beside
          title="A worked review"
          own={answer && <ReviewText review={answer as AnswerTo<"review">} />}
          model={<ReviewText review={exercise.solution} />}
        />
      );
    default:
      return (
        <Beside
          own={answer !== undefined && <JsonCode text={answer as string} />}
          model={<JsonCode text={exercise.solution} />}
        />
      );
  }
}
