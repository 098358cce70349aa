/**
 * Finds where the cursor stands in a definition. The text is usually half-typed, where the
 * checker's readers refuse it and a grammar's recovery moves keys to the wrong object.
 */
import type { Span } from "@/lib/checker/read/source";

export type Word = Span & { text: string; quote: string };

export type Member = { key?: Word; value?: Word | Container };

export type Container = {
  /** `code` is anything in brackets that is not plain data. */
  kind: "object" | "list" | "code";
  parent?: Container;
  /** The key that it stands under. */
  key?: string;
  members: Member[];
};

export type Place = {
  holder: Container;
  word: Word;
  slot: "key" | "value";
  /** The key whose value the word is. */
  key?: string;
  /** Laid out by YAML's indentation, with no brackets or commas. */
  isBlock: boolean;
  /** Where the member before lacks its comma. */
  missingComma?: number;
};

const LETTER = String.raw`[\p{L}\d_$-]`;
const COMMENT = String.raw`#.*|//.*|/\*[^]*?(?:\*/|$)`;
const STRING = String.raw`"""[^]*?"""|'''[^]*?'''|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|“[^”"\n]*[”"]?|\x60(?:[^\x60\\]|\\[^])*\x60`;
const TOKEN = new RegExp(
  String.raw`\x60{3}\w*|(${COMMENT})|(${STRING})|(${LETTER}+(?:'\p{L}+)?)|\S`,
  "gu",
);
const WORD_BEFORE = new RegExp(`(["']?)(${LETTER}*)$`, "u");
const WORD_AFTER = new RegExp(`^${LETTER}*`, "u");
const LONGEST_WORD = 200;

/** The comments, strings, words and signs of a text, however broken. */
export const tokensIn = (text: string): string[] => text.match(TOKEN) ?? [];

/** The first of those after `position` that is not a comment. */
export function tokenAfter(text: string, position: number): string {
  TOKEN.lastIndex = position;
  let match = TOKEN.exec(text);
  while (match?.[1]) match = TOKEN.exec(text);
  return match?.[0] ?? "";
}

function wordOf(source: string, from: number): Word {
  const quote = /^["'“`]/.exec(source)?.[0] ?? "";
  const text = quote ? source.slice(1).replace(/["'”`]$/, "") : source;
  return { from, to: from + source.length, text, quote };
}

/** Nothing in the midst of a sentence, which spares a large text the scan. */
function wordAround(text: string, cursor: number): Word | undefined {
  const before = text.slice(Math.max(0, cursor - LONGEST_WORD), cursor);
  const { 0: typed = "", 1: quote = "", 2: start = "" } = WORD_BEFORE.exec(before) ?? [];
  if (/[\p{L}\d.][ \t]*$/u.test(before.slice(0, before.length - typed.length))) return undefined;
  const after = text.slice(cursor, cursor + LONGEST_WORD);
  const end = WORD_AFTER.exec(after)?.[0] ?? "";
  const rest = after.slice(end.length);
  const closer = quote && rest.startsWith(quote) ? quote : "";
  if (!closer && !/^[ \t]*(?:[,:}\]\n#]|$)/.test(rest) && typed + end !== "") return undefined;
  const to = cursor + end.length + closer.length;
  return { from: cursor - typed.length, to, text: start + end, quote };
}

function open(kind: Container["kind"], parent: Container | undefined): Container {
  const last = parent?.members.at(-1);
  const member = last?.key && !last.value ? last : undefined;
  const container: Container = { kind, parent, key: member?.key?.text, members: [] };
  if (member) member.value = container;
  else parent?.members.push({ value: container });
  return container;
}

const YAML_LINE = /^( *)((?:- +)*)(?:("[^"]*"|'[^']*'|[^\s"'#[{][^:#]*?) *:(?: +|$))?/;

class Scanner {
  place: Place | undefined;

  constructor(
    private readonly text: string,
    private readonly word: Word,
  ) {}

  /** Reads to the end of the text, or of one value in YAML. Returns where it stopped. */
  brackets(start: number, outer?: Container): number {
    const { text, word } = this;
    let holder = outer;
    let previous = { sign: "", to: start };
    let isAhead = word.from >= start;
    for (let at = start; ;) {
      TOKEN.lastIndex = at;
      const match = TOKEN.exec(text);
      const from = match?.index ?? text.length;
      if (isAhead && from >= word.from) {
        isAhead = false;
        if (holder && at <= word.from) {
          this.place = this.placeIn(holder, previous);
          at = word.to;
          previous = { sign: "word", to: at };
          // The key's own value must not be taken for the value of the key before.
          if (this.place?.slot === "key" || this.place?.key)
            this.add(holder, word, this.place.slot);
          continue;
        }
      }
      if (!match) return text.length;
      const [source, comment, string, bare] = match;
      at = from + source.length;
      if (comment) {
        if (word.from <= at) isAhead = false;
        continue;
      }
      if (string ?? bare) {
        const slot = /^\s?:/.test(text.slice(at, at + 2)) ? "key" : "value";
        if (holder) this.add(holder, wordOf(source, from), slot);
      } else if (source === "{" || source === "[") {
        const isData = /^(?:[=(,:[]|default|return|`{3}\w*|)$/.test(previous.sign) || holder;
        holder = open(isData ? (source === "{" ? "object" : "list") : "code", holder);
      } else if (source === "(" && holder) holder = open("code", holder);
      else if (/^[}\])]$/.test(source) && holder) {
        holder = holder.parent;
        if (holder === outer && (outer || !isAhead)) return at;
      }
      previous = { sign: source, to: at };
    }
  }

  yaml(): void {
    const { text, word } = this;
    const levels: { column: number; container: Container }[] = [];
    function enter(kind: Container["kind"], column: number): Container {
      for (let top; (top = levels.at(-1)); levels.pop()) {
        if (top.column === column && top.container.kind === kind) return top.container;
        // A list may stand at the indentation of its key.
        if (top.column < column || (top.column === column && kind === "list")) break;
      }
      const container = open(kind, levels.at(-1)?.container);
      levels.push({ column, container });
      return container;
    }
    let proseBeyond = Infinity;
    for (let from = 0, to = 0; from <= text.length; from = to + 1) {
      to = text.indexOf("\n", from);
      if (to < 0) to = text.length;
      const line = text.slice(from, to);
      const [head = "", indent = "", dashes = "", key] = YAML_LINE.exec(line) ?? [];
      const rest = line.slice(head.length).replace(/(?:^|\s+)#.*|\s+$/, "");
      const restFrom = from + head.length;
      const isAtRest = word.from === restFrom && word.to >= restFrom + rest.length;
      const isEmpty = !dashes && !key && /^(?:---)?$/.test(rest) && !isAtRest;
      if (isEmpty || indent.length > proseBeyond) continue;

      const column = indent.length + dashes.length;
      const list = dashes ? enter("list", indent.length) : undefined;
      // After a dash may come a value, as in `required`, or the first key of an object.
      const holder = list && !key ? list : enter("object", column);
      if (key) this.add(holder, wordOf(key, from + column), "key");
      if (key && word.from === from + column) {
        this.place = { holder, word, slot: "key", isBlock: true };
      } else if (isAtRest) {
        const slot = key || list ? "value" : "key";
        this.place = { holder, word, slot, key: key && wordOf(key, 0).text, isBlock: true };
      }
      const isFlow = /^[[{]/.test(rest);
      const isScalar = !isFlow && !/^(?:&\S+)?$/.test(rest);
      if (isFlow) to = Math.max(to, this.brackets(restFrom, holder));
      if (isScalar && (key || list)) this.add(holder, wordOf(rest, restFrom), "value");
      proseBeyond = isScalar && key ? column : Infinity;
    }
  }

  private add(holder: Container, word: Word, slot: Place["slot"]): void {
    const last = holder.members.at(-1);
    if (holder.kind === "list") holder.members.push({ value: word });
    else if (slot === "key") holder.members.push({ key: word });
    else if (last && !last.value) last.value = word;
  }

  private placeIn(holder: Container, previous: { sign: string; to: number }): Place | undefined {
    const { text, word } = this;
    const place = { holder, word, isBlock: false };
    const slot = holder.kind === "list" ? "value" : "key";
    if (previous.sign === ":")
      return { ...place, slot: "value", key: holder.members.at(-1)?.key?.text };
    if (/^[{[,]$/.test(previous.sign)) return { ...place, slot };
    const startsLine = text.slice(previous.to, word.from).includes("\n");
    if (!startsLine || previous.sign === "+") return undefined;
    return { ...place, slot, missingComma: previous.to };
  }
}

/** Nothing inside a comment or a sentence. */
export function placeAt(text: string, cursor: number, isYaml: boolean): Place | undefined {
  const word = wordAround(text, cursor);
  if (!word) return undefined;
  const scanner = new Scanner(text, word);
  if (isYaml) scanner.yaml();
  else scanner.brackets(0);
  return scanner.place;
}
