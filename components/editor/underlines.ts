import type { Diagnostic } from "@codemirror/lint";
import type { Severity } from "@/lib/checker/finding";
import { withoutMarkup } from "../ui/Text";

export type Underline = {
  from: number;
  to: number;
  severity: Severity;
  message: string;
  /** A button beside the message. */
  action?: { name: string; run: () => void };
};

export function diagnosticsOf(underlines: Underline[], length: number): Diagnostic[] {
  if (length === 0) return [];
  return underlines.map(({ from, to, severity, message, action }) => {
    // A fault at the very end, such as a missing brace, is shown on the last character.
    const end = Math.min(Math.max(to, from + 1), length);
    return {
      from: Math.min(from, end - 1),
      to: end,
      severity: severity === "note" ? "info" : severity,
      message: withoutMarkup(message),
      actions: action && [{ name: action.name, apply: () => action.run() }],
    };
  });
}
