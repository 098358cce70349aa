"use client";

import { useState, type ReactNode } from "react";
import type { FigureOf } from "@/lib/catalogue/content/figure-spec";
import { JsonCode, type Span } from "../../code/JsonCode";
import { Inline, Message } from "../../ui/Text";
import { StepControls } from "./StepControls";

export function Annotated({ code, parts }: FigureOf<"annotated">): ReactNode {
  const [current, setCurrent] = useState(0);
  const part = parts[current];
  const spans = parts.map(({ quote }, index): Span => ({
    quote,
    // A shortcut for pointers. The buttons reach every part by keyboard.
    draw: (content) => (
      <mark data-current={index === current} onClick={() => setCurrent(index)}>
        {content}
      </mark>
    ),
  }));
  return (
    <div className="stepper annotated">
      <JsonCode text={code} spans={spans} />
      <div className="stack tight screen-only">
        <StepControls index={current} total={parts.length} onGo={setCurrent} />
        <div aria-live="polite">
          <strong>
            <Inline text={part?.label ?? ""} />
          </strong>
          <span className="visually-hidden">{part?.quote}</span>
          <Message text={part?.text ?? ""} />
        </div>
      </div>
    </div>
  );
}
