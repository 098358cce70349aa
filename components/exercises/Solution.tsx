import { useEffect, useRef, type ReactNode } from "react";
import type { Answer } from "@/lib/exercises/answers";
import type { Exercise } from "@/lib/exercises/spec";
import { Paragraphs } from "../ui/Text";
import { AnswerKey } from "./answer-views";

export function Solution({ exercise, answer }: { exercise: Exercise; answer: Answer }): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  // Long feedback can lie between the button and the solution.
  useEffect(() => {
    root.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={root} className="solution stack" role="group" aria-label="Solution">
      <AnswerKey exercise={exercise} answer={answer} />
      {exercise.explanation && (
        <div className="prompt stack tight">
          <Paragraphs text={exercise.explanation} />
        </div>
      )}
    </div>
  );
}
