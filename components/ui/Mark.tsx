import type { ReactNode } from "react";
import { Message } from "./Text";

export type Tone = "pass" | "fail" | "unsure" | "none";

const STROKES: Record<Tone, string> = {
  pass: "M5.5 9.3l2.4 2.4 4.6-5.2",
  fail: "M6.2 6.2l5.6 5.6m0-5.6l-5.6 5.6",
  unsure: "M9 5.2v4.6m0 2.8v.1",
  none: "",
};

/** A status as a shape, so that colour is never alone. Without a label, nearby text must say it. */
export function Mark({ tone, label }: { tone: Tone; label?: string }): ReactNode {
  return (
    <span className="mark" data-tone={tone}>
      <svg
        width="18"
        height="18"
        viewBox="0 0 18 18"
        fill="none"
        stroke="currentColor"
        strokeLinecap="round"
        strokeLinejoin="round"
        aria-hidden
      >
        <circle cx="9" cy="9" r="8" strokeWidth="1.2" />
        <path d={STROKES[tone]} strokeWidth="1.8" />
      </svg>
      {label && <span className="visually-hidden">{label}: </span>}
    </span>
  );
}

export function Note({
  tone,
  label,
  children,
}: {
  tone: Tone;
  label?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="note" data-tone={tone}>
      <Mark tone={tone} label={label} />
      <div className="stack tight">{children}</div>
    </div>
  );
}

/** Nothing, while there is no text. */
export function MessageNote({ tone, text }: { tone: Tone; text: string | undefined }): ReactNode {
  if (!text) return null;
  return (
    <Note tone={tone}>
      <Message text={text} />
    </Note>
  );
}
