import { entryOf } from "../entry-of";

export type Piece = { text: string } | { blank: string; isQuoted: boolean };

/** Splits a template at each `{{blank}}`. A blank inside a string takes text; any other takes JSON. */
export function piecesOf(template: string): Piece[] {
  let isQuoted = false;
  return template.split(/\{\{([a-z\d-]+)\}\}/).map((part, index) => {
    if (index % 2 === 1) return { blank: part, isQuoted };
    const quotes = part.replace(/\\./g, "").split('"').length - 1;
    if (quotes % 2 === 1) isQuoted = !isQuoted;
    return { text: part };
  });
}

/** People often type the quotes that the template already has. */
function asStringContent(typed: string): string {
  const bare = /^["“”'‘’]([^"“”]*)["“”'‘’]$/.exec(typed)?.[1] ?? typed;
  return JSON.stringify(bare).slice(1, -1);
}

export function assemble(template: string, entries: Record<string, string>): string {
  return piecesOf(template)
    .map((piece) => {
      if ("text" in piece) return piece.text;
      const typed = (entryOf(entries, piece.blank) ?? "").trim();
      return piece.isQuoted ? asStringContent(typed) : typed;
    })
    .join("");
}
