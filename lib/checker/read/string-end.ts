import { ReadFault } from "./source";

type QuoteFamily = { straight: string; all: string };

const DOUBLE: QuoteFamily = { straight: '"', all: '"“”„' };
const SINGLE: QuoteFamily = { straight: "'", all: "'‘’" };

/** What can follow a string in code, as opposed to more words of a sentence. */
const CODE_FOLLOWS =
  /\s*(?:$|[}\])]|:\s*(?:["'“”„‘’{[\d-]|true|false|null|True|False|None)|,\s*(?:$|["'“”„‘’{}[\]#/]|\w+\s*:|null|None))|[ \t]*[,+;:]?[ \t]*(?:\r?\n|#|\/\/)/y;

function codeFollows(text: string, offset: number): boolean {
  CODE_FOLLOWS.lastIndex = offset;
  return CODE_FOLLOWS.test(text);
}

function exactEnd(text: string, from: number, delimiter: string): number | undefined {
  const spansLines = delimiter === "`" || delimiter.length === 3;
  // Inside a template's `${…}` stands code, which may hold another template.
  let braces = 0;
  for (let at = from + delimiter.length; at < text.length; at++) {
    if (text[at] === "\\") at += text.startsWith("\r\n", at + 1) ? 2 : 1;
    else if (delimiter === "`" && text[at] === "{" && (braces > 0 || text[at - 1] === "$"))
      braces++;
    else if (braces > 0) braces -= text[at] === "}" ? 1 : 0;
    else if (text.startsWith(delimiter, at)) return at + delimiter.length;
    else if (text[at] === "\n" && !spansLines) return undefined;
  }
  return undefined;
}

/**
 * Phones and word processors curl quotes in either direction, and also the quotes inside a
 * description. The closing one is therefore the first unpaired quote that code follows.
 */
function curlyEnd(text: string, from: number, family: QuoteFamily): number | undefined {
  let isInQuotation = false;
  for (let at = from + 1; at < text.length && text[at] !== "\n"; at++) {
    const character = text.charAt(at);
    if (character === "\\") at++;
    if (!family.all.includes(character)) continue;
    const startsQuotation = /[\s([]/.test(text.charAt(at - 1)) && /\w/.test(text.charAt(at + 1));
    const isApostrophe = family === SINGLE && /^\w.\w$/.test(text.slice(at - 1, at + 2));
    if (isApostrophe) continue;
    if (isInQuotation) isInQuotation = false;
    else if (startsQuotation) isInQuotation = true;
    else if (codeFollows(text, at + 1)) return at + 1;
  }
  return undefined;
}

function unclosed(from: number, delimiter: string): ReadFault {
  return new ReadFault(
    { from, to: from + delimiter.length },
    "This string is not closed on its line. Add the closing quote, or join the lines if the text goes on below.",
  );
}

function endedEarly(end: number, quote: string): ReadFault {
  return new ReadFault(
    { from: end - 1, to: end },
    `This quote ends a string, but more text follows it. If it belongs to the text, write \`\\${quote}\`; otherwise a quote is missing earlier on this line.`,
  );
}

/** The offset just past the string that `delimiter` opens at `from`. */
export function stringEnd(text: string, from: number, delimiter: string): number {
  const family = SINGLE.all.includes(delimiter) ? SINGLE : DOUBLE;
  const isCurly = !/^["'`]/.test(delimiter);
  const exact = isCurly ? undefined : exactEnd(text, from, delimiter);
  if (exact !== undefined && !/[\p{L}\d]/u.test(text.charAt(exact))) return exact;

  const curly = delimiter.length === 1 ? curlyEnd(text, from, family) : undefined;
  if (curly !== undefined && (isCurly || text[curly - 1] !== family.straight)) return curly;
  throw exact === undefined ? unclosed(from, delimiter) : endedEarly(exact, delimiter.charAt(0));
}
