import type { Extension, Range } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
  type DecorationSet,
  type ViewUpdate,
} from "@codemirror/view";
import { classOfToken, JSON_TOKEN } from "../code/json-tokens";
import { hangingIndentOf } from "../code/Line";

const tokens = new MatchDecorator({
  regexp: new RegExp(JSON_TOKEN),
  decoration: (match) => Decoration.mark({ class: classOfToken(match) }),
});

const colours = ViewPlugin.define(
  (view) => ({
    marks: tokens.createDeco(view),
    update(update: ViewUpdate): void {
      this.marks = tokens.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);

const theme = EditorView.theme({
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { flex: "auto", overflow: "auto", fontFamily: "inherit", lineHeight: "inherit" },
  ".cm-content": { minHeight: "9rem", padding: "0.6rem 0", caretColor: "var(--ink)" },
  ".cm-line": {
    paddingLeft: "calc(0.6rem + (var(--indent, 0) + 2) * 1ch)",
    textIndent: "calc((var(--indent, 0) + 2) * -1ch)",
  },
  ".cm-gutters": {
    minWidth: "2.2rem",
    justifyContent: "end",
    border: "0",
    background: "none",
    color: "var(--quiet)",
  },
});

function indentsInView({ viewport, state: { doc } }: EditorView): DecorationSet {
  const lines: Range<Decoration>[] = [];
  const last = doc.lineAt(viewport.to).number;
  for (let number = doc.lineAt(viewport.from).number; number <= last; number++) {
    const { from, text } = doc.line(number);
    lines.push(
      Decoration.line({ attributes: { style: `--indent: ${hangingIndentOf(text)}` } }).range(from),
    );
  }
  return Decoration.set(lines);
}

/** Long descriptions wrap under their own start. */
const hangingIndent = ViewPlugin.define(
  (view) => ({
    marks: indentsInView(view),
    update({ docChanged, viewportChanged }: ViewUpdate): void {
      if (docChanged || viewportChanged) this.marks = indentsInView(view);
    },
  }),
  { decorations: ({ marks }) => marks },
);

export const appearance: Extension = [
  colours,
  theme,
  hangingIndent,
  lineNumbers(),
  EditorView.lineWrapping,
];
