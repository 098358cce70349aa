"use client";

import { useState, type CSSProperties, type ReactNode } from "react";
import type { FigureOf } from "@/lib/catalogue/content/figure-spec";
import { JsonCode } from "../../code/JsonCode";
import { Inline, Message, withoutMarkup } from "../../ui/Text";
import { StepControls } from "./StepControls";

const ACTORS = { user: "User", program: "Program", model: "Model", service: "Service" };

export function Cycle({ steps }: FigureOf<"cycle">): ReactNode {
  const [current, setCurrent] = useState(0);
  const step = steps[current];
  const columns = Object.keys(ACTORS);
  return (
    <div className="stepper cycle">
      <div style={{ "--actors": columns.length } as CSSProperties}>
        <div className="actors" aria-hidden>
          {Object.values(ACTORS).map((actor) => (
            <span key={actor}>{actor}</span>
          ))}
        </div>
        <ol className="bare-list">
          {steps.map(({ from, to, title }, index) => {
            const [start, end] = [columns.indexOf(from), columns.indexOf(to)];
            const style = {
              "--start": Math.min(start, end),
              "--span": Math.abs(end - start),
            } as CSSProperties;
            return (
              <li key={index}>
                <button
                  aria-label={`${index + 1}. ${withoutMarkup(title)}`}
                  aria-current={index === current ? "step" : undefined}
                  onClick={() => setCurrent(index)}
                >
                  <span className="arrow" style={style} data-leftward={end < start}>
                    <b>{index + 1}</b>
                  </span>
                </button>
              </li>
            );
          })}
        </ol>
      </div>
      <div className="stack tight screen-only">
        <StepControls index={current} total={steps.length} onGo={setCurrent} />
        {step && (
          <>
            <div aria-live="polite">
              <p className="eyebrow">
                {ACTORS[step.from]} to {step.to}
              </p>
              <strong>
                <Inline text={step.title} />
              </strong>
              <Message text={step.text} />
            </div>
            <JsonCode text={step.message} />
          </>
        )}
      </div>
    </div>
  );
}
