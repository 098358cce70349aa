"use client";

import { useState, type ReactNode } from "react";
import type { Field, Outline } from "@/lib/review/outline";
import { JsonCode } from "../code/JsonCode";
import "../ui/parts.css";
import "./form-and-card.css";

type Props = { outline: Outline; startsAsCode?: boolean; below?: (field: Field) => ReactNode };

function FieldLine({ field: { kind, path, text, facts } }: { field: Field }): ReactNode {
  if (kind === "name") return <code className="tool-name">{text}</code>;
  return (
    <>
      {kind === "parameter" && (
        <p>
          <code>{path}</code> <span className="quiet small">{facts.join(" · ")}</span>
        </p>
      )}
      <p className="typed">{text || <span className="quiet">No description.</span>}</p>
    </>
  );
}

/** A definition to read, as an outline or as code. */
export function Definition({ outline, startsAsCode = false, below }: Props): ReactNode {
  const [asCode, setAsCode] = useState(startsAsCode);
  return (
    <div className="definition stack tight">
      <div className="row" role="group" aria-label="View">
        <button
          type="button"
          className="button plain"
          aria-pressed={!asCode}
          onClick={() => setAsCode(false)}
        >
          Outline
        </button>
        <button
          type="button"
          className="button plain"
          aria-pressed={asCode}
          onClick={() => setAsCode(true)}
        >
          Code
        </button>
      </div>
      {asCode ? (
        <JsonCode text={outline.definition} />
      ) : (
        <ul className="fields bare-list card">
          {outline.fields.map((field, index) => (
            <li key={index} data-kind={field.kind}>
              <div>
                <FieldLine field={field} />
              </div>
              {below?.(field)}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
