import { closeBrackets, insertBracket } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { EditorState, Prec, type Extension, type TransactionSpec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tokensIn } from "./cursor-place";

const OPENER_OF: Record<string, string> = { "}": "{", "]": "[", ")": "(" };
const LOOK_AHEAD = 500;

/** Unlike the default, this also closes a bracket before a comma. */
const DATA = {
  closeBrackets: {
    brackets: ["(", "[", "{", "'", '"', "`", "'''", '"""'],
    before: ")]}:;>,",
  },
  indentOnInput: /^\s*[\]})]$/,
};

/** In a string nothing is paired, and only the closing quote is typed over. */
function inString(state: EditorState, key: string): TransactionSpec | undefined {
  const { head } = state.selection.main;
  const inner = syntaxTree(state).resolveInner(head, 0);
  const { name, from, to } = inner.name === "Escape" ? (inner.parent ?? inner) : inner;
  if (name !== "String" && name !== "QuotedLiteral") return undefined;
  const isEscaped = /(?<!\\)(?:\\\\)*\\$/.test(state.sliceDoc(from, head));
  const isCloser =
    /["']/.test(key) && [key, key.repeat(2), key.repeat(3)].includes(state.sliceDoc(head, to));
  return isCloser && !isEscaped ? { selection: { anchor: head + 1 } } : state.replaceSelection(key);
}

/** Nor is anything paired in a comment or in YAML's text without quotes, nor a quote in a pattern. */
function inProse(state: EditorState, key: string): TransactionSpec | undefined {
  const { head } = state.selection.main;
  const { from } = state.doc.lineAt(head);
  const lastLetter = from + state.sliceDoc(from, head).trimEnd().length;
  const { name } = syntaxTree(state).resolveInner(lastLetter, -1);
  const isYamlText = /^(?:Literal|BlockLiteralContent)$/.test(name) && !OPENER_OF[key];
  const isInPattern = name === "RegExp" && /["'`]/.test(key);
  const isProse = isYamlText || isInPattern || /^(?:Line)?Comment$/.test(name);
  return isProse ? state.replaceSelection(key) : undefined;
}

/** CodeMirror types over a closer only on the line where it put it, and Enter moves it down. */
function overCloser(state: EditorState, key: string): TransactionSpec | undefined {
  const { head } = state.selection.main;
  const ahead = state.sliceDoc(head, head + LOOK_AHEAD);
  const gap = ahead.search(/\S/);
  if (!OPENER_OF[key] || ahead[gap] !== key) return undefined;
  const tokens = tokensIn(state.doc.toString());
  const count = (sign?: string): number => tokens.filter((token) => token === sign).length;
  if (count(OPENER_OF[key]) > count(key)) return undefined;
  const line = state.doc.lineAt(head);
  const blank = line.text.trim() === "" ? line.length + 1 : 0;
  return {
    changes: { from: line.from, to: line.from + blank },
    selection: { anchor: head + gap + 1 - blank },
  };
}

/** A bracket wraps a selection, but not the whole text or one that already starts with it. */
function overSelection(view: EditorView, key: string): boolean {
  const { from, to } = view.state.selection.main;
  const isAll = to - from === view.state.doc.length;
  if (!isAll && view.state.sliceDoc(from, from + 1) !== key) return false;
  view.dispatch({ changes: { from, to }, userEvent: "input.type" });
  const { state } = view;
  view.dispatch(
    insertBracket(state, key) ??
      state.update(state.replaceSelection(key), { userEvent: "input.type" }),
  );
  return true;
}

function typeSign(view: EditorView, from: number, to: number, key: string): boolean {
  const { state } = view;
  const { main } = state.selection;
  const isAtCursor = from === main.from && to === main.to;
  if (view.composing || !isAtCursor || !/^[()[\]{}"'`]$/.test(key)) return false;
  if (!main.empty) return overSelection(view, key);
  const edit = inString(state, key) ?? inProse(state, key) ?? overCloser(state, key);
  if (edit) view.dispatch({ ...edit, userEvent: "input.type", scrollIntoView: true });
  return edit !== undefined;
}

export const brackets: Extension = [
  Prec.high(EditorState.languageData.of(() => [DATA])),
  EditorView.inputHandler.of(typeSign),
  closeBrackets(),
];
