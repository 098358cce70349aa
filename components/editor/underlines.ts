import {
  forEachDiagnostic,
  linter,
  nextDiagnostic,
  previousDiagnostic,
  type Diagnostic,
} from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import {
  activateHover,
  closeHoverTooltips,
  EditorView,
  keymap,
  ViewPlugin,
} from "@codemirror/view";
import type { Severity } from "@/lib/checker/finding";
import { proseElement } from "./prose";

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
      message,
      renderMessage: () => proseElement(message),
      actions: action && [{ name: action.name, apply: () => action.run() }],
    };
  });
}

const MAX_MESSAGES = 2;

/** One description can fail five lines, whose messages would cover the page. */
export function firstFew(all: readonly Diagnostic[]): Diagnostic[] {
  const errors = all.filter(({ severity }) => severity === "error");
  const sorted = [...new Set([...errors, ...all])];
  const [next] = sorted.slice(MAX_MESSAGES);
  if (!next) return sorted;
  const message = `And ${all.length - MAX_MESSAGES} more at this place.`;
  const rest = { ...next, message, renderMessage: () => proseElement(message) };
  return [...sorted.slice(0, MAX_MESSAGES), rest];
}

/** A finger cannot hover. */
function showOnTap({ pointerType, clientX: x, clientY: y }: PointerEvent, view: EditorView): void {
  const position = view.posAtCoords({ x, y });
  if (pointerType === "mouse" || position === null) return;
  let tapped: [from: number, to: number] | undefined;
  forEachDiagnostic(view.state, (_, from, to) => {
    if (from <= position && position <= to) tapped = [from, to];
  });
  if (!tapped) return;
  const [from, to] = tapped;
  activateHover(view, position, position < to ? 1 : -1, {
    until: ({ docChanged, selection }) =>
      docChanged || (!!selection && (selection.main.head < from || selection.main.head > to)),
  });
}

function closeTooltips(view: EditorView): boolean {
  view.dispatch({ effects: closeHoverTooltips });
  return false;
}

/** On the whole editor, since the focus may leave it from a message's button. */
const closeOnLeaving = ViewPlugin.define((view) => {
  function close({ relatedTarget }: FocusEvent): void {
    if (relatedTarget instanceof Node && !view.dom.contains(relatedTarget)) closeTooltips(view);
  }
  view.dom.addEventListener("focusout", close);
  return { destroy: () => view.dom.removeEventListener("focusout", close) };
});

/** Opens an underline's message without a mouse. Tab then reaches its button. */
export const underlineMessages: Extension = [
  linter(null, { tooltipFilter: firstFew }),
  EditorView.domEventObservers({ pointerup: showOnTap }),
  closeOnLeaving,
  keymap.of([
    { key: "F8", run: nextDiagnostic, shift: previousDiagnostic },
    { key: "Escape", run: closeTooltips },
  ]),
];
