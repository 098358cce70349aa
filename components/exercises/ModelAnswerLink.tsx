import type { ReactNode } from "react";

export const modelAnswerId = (exercise: string): string => `${exercise}--model`;

export function ModelAnswerLink({ exercise }: { exercise: string }): ReactNode {
  function show(): void {
    const comparison = document.getElementById(modelAnswerId(exercise));
    comparison?.focus({ preventScroll: true });
    comparison?.scrollIntoView();
  }
  return (
    <p className="screen-only">
      <button className="link-button" onClick={show}>
        Compare yours with the model answer
      </button>
    </p>
  );
}
