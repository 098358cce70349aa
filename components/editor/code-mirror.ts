import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { Annotation, Transaction } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { appearance } from "./appearance";
import { indentation } from "./indentation";
import { diagnosticsOf, type Underline } from "./underlines";

export type Language = "definition" | "call" | "javascript";

export type Editor = {
  show: (text: string, underlines: Underline[]) => void;
  type: (text: string) => void;
  /** Selects a range and brings it into view. */
  focusAt: (from: number, to?: number) => void;
  destroy: () => void;
};

type Options = {
  parent: HTMLElement;
  label: string;
  onChange: (text: string) => void;
  onSubmit: () => void;
};

const fromOutside = Annotation.define<boolean>();

/** Tab is left unbound, so that it leaves the editor. */
export function createEditor({ parent, label, onChange, onSubmit }: Options): Editor {
  const submit = (): boolean => {
    onSubmit();
    return true;
  };
  const view = new EditorView({
    parent,
    extensions: [
      appearance,
      indentation,
      history(),
      keymap.of([{ key: "Mod-Enter", run: submit }, ...standardKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({
        "aria-label": label,
        tabindex: "0",
        autocorrect: "off",
        autocapitalize: "off",
        spellcheck: "false",
      }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((each) => each.annotation(fromOutside)))
          onChange(state.doc.toString());
      }),
    ],
  });
  const within = (position: number): number => Math.min(position, view.state.doc.length);

  return {
    show(text, marks) {
      if (text !== view.state.doc.toString()) {
        const { length } = view.state.doc;
        const annotations = [fromOutside.of(true), Transaction.addToHistory.of(length > 0)];
        view.dispatch({ changes: { from: 0, to: length, insert: text }, annotations });
      }
      view.dispatch(setDiagnostics(view.state, diagnosticsOf(marks, view.state.doc.length)));
    },
    type(text) {
      view.dispatch(view.state.replaceSelection(text), {
        userEvent: "input.type",
        scrollIntoView: true,
      });
      view.focus();
    },
    focusAt(from, to = from) {
      const anchor = within(from);
      view.dispatch({
        selection: { anchor, head: within(to) },
        effects: EditorView.scrollIntoView(anchor, { yMargin: 120 }),
      });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
