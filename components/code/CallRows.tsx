import type { ReactNode } from "react";
import type { Json } from "@/lib/checker/json";
import { inlineJson } from "@/lib/checker/json-layout";
import { Note, type Tone } from "../ui/Mark";
import { Inline } from "../ui/Text";
import "./code.css";

export type CallRow = { arguments: Json; tone: Tone; verdict: string; note?: string };

export function CallRows({ rows }: { rows: CallRow[] }): ReactNode {
  return (
    <ul className="calls bare-list">
      {rows.map((row, index) => (
        <li key={index}>
          <Note tone={row.tone}>
            <p className="call-heading">
              <code>{inlineJson(row.arguments)}</code> <strong>{row.verdict}</strong>
            </p>
            {row.note && (
              <p className="small">
                <Inline text={row.note} />
              </p>
            )}
          </Note>
        </li>
      ))}
    </ul>
  );
}
