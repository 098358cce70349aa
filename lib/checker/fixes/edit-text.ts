/** Carries a change of a value over to its text, keeping the layout, quotes and comments around it. */
import { isEqual } from "es-toolkit";
import { inPython } from "../convert/notations";
import { isObject, type Json, type JsonObject } from "../json";
import { inlineJson, prettyJson } from "../json-layout";
import type { SourceDocument } from "../read/document";
import { withExactDigits } from "../read/exact-numbers";
import { FILE_LIMIT } from "../read/limits";
import { read } from "../read/read";
import type { SourceEntry, SourceNode, Span } from "../read/source";

type Edit = Span & { insert: string };
type ObjectNode = Extract<SourceNode, { kind: "object" }>;

class TextEditor {
  readonly edits: Edit[] = [];

  constructor(
    private readonly text: string,
    private readonly syntax: string,
  ) {}

  change(node: SourceNode, before: Json | undefined, after: Json): void {
    if (isEqual(before, after)) return;
    if (node.kind === "object" && isObject(before) && isObject(after))
      return this.changeObject(node, before, after);
    const areLists = Array.isArray(before) && Array.isArray(after);
    if (node.kind === "array" && areLists && before.length === after.length)
      return node.items.forEach((item, at) => this.change(item, before[at], after[at] ?? null));
    this.replace(node, after);
  }

  private changeObject(node: ObjectNode, before: JsonObject, after: JsonObject): void {
    const added = Object.keys(after).filter((key) => !Object.hasOwn(before, key));
    const [kept, dropped]: [SourceEntry[], SourceEntry[]] = [[], []];
    const newKeys = new Map<SourceEntry, string>();
    for (const entry of node.entries) {
      const isKept = Object.hasOwn(after, entry.key);
      const successor = isKept
        ? -1
        : added.findIndex((key) => isEqual(after[key], before[entry.key]));
      if (successor >= 0) newKeys.set(entry, added.splice(successor, 1).join());
      (isKept || successor >= 0 ? kept : dropped).push(entry);
    }
    const last = kept.at(-1);
    if (!last) return this.replace(node, after);

    for (const entry of kept) {
      const newKey = newKeys.get(entry);
      if (newKey === undefined)
        this.change(entry.node, before[entry.key], after[entry.key] ?? null);
      else this.edits.push({ ...entry.keySpan, insert: this.keyLike(entry, newKey) });
    }
    for (const entry of dropped) {
      const next = node.entries[node.entries.indexOf(entry) + 1];
      if (next && entry.keySpan.from < last.keySpan.from)
        this.edits.push({ from: entry.keySpan.from, to: next.keySpan.from, insert: "" });
    }

    const ownLine = this.lineBreakBefore(last.keySpan.from);
    const isBlock = this.syntax === "YAML" && this.text[node.span.from] !== "{";
    const separator = isBlock
      ? `\n${" ".repeat(this.columnOf(last.keySpan.from))}`
      : `,${ownLine ?? " "}`;
    const additions = added.map(
      (key) =>
        `${separator}${this.keyLike(last, key)}: ${this.written(after[key] ?? null, ownLine)}`,
    );
    const end = this.endOf((node.entries.at(-1) ?? last).node);
    this.edits.push({ from: this.endOf(last.node), to: end, insert: additions.join("") });
  }

  private replace(node: SourceNode, value: Json): void {
    const { from } = node.span;
    const line = this.text.slice(from - this.columnOf(from), from);
    const insert = this.written(value, `\n${/^\s*/.exec(line)?.[0] ?? ""}`);
    this.edits.push({ from, to: this.endOf(node), insert });
  }

  /** JSON's literals are also those of JavaScript and, on one line, of YAML. */
  private written(value: Json, lineBreak: string | undefined): string {
    const isInline = lineBreak === undefined || this.syntax === "YAML";
    const json = isInline ? inlineJson(value) : prettyJson(value).replaceAll("\n", lineBreak);
    return this.syntax === "Python" ? inPython(json) : json;
  }

  private keyLike({ keySpan }: SourceEntry, key: string): string {
    const opening = this.text.charAt(keySpan.from);
    if (!/^[A-Za-z_$][\w$]*$/.test(key) || /["“”]/.test(opening)) return JSON.stringify(key);
    return opening === "'" ? `'${key}'` : key;
  }

  /** A block in YAML takes in the line break after it. */
  private endOf({ span: { from, to } }: SourceNode): number {
    return from + this.text.slice(from, to).trimEnd().length;
  }

  private columnOf(offset: number): number {
    return offset - this.text.lastIndexOf("\n", offset - 1) - 1;
  }

  private lineBreakBefore(offset: number): string | undefined {
    return /\r?\n[ \t]*$/.exec(this.text.slice(Math.max(0, offset - 200), offset))?.[0];
  }
}

function editedText(
  text: string,
  { root, syntax }: SourceDocument,
  before: Json,
  after: Json,
): string {
  const editor = new TextEditor(text, syntax);
  editor.change(root, before, after);
  let [result, done] = ["", 0];
  for (const { from, to, insert } of editor.edits.toSorted((a, b) => a.from - b.from)) {
    // A variable that is used twice is edited once.
    if (from < done) continue;
    result += text.slice(done, from) + insert;
    done = to;
  }
  return result + text.slice(done);
}

/**
 * The text with its value changed. A shared variable or a spread can defeat editing in place, so
 * the result is read back, as `seenAs` would have it, and if it is wrong the whole becomes JSON.
 */
export async function rewritten(
  text: string,
  document: SourceDocument,
  before: Json,
  after: Json,
  seenAs = (value: Json): Json => value,
  writtenAs = (value: Json): Json => value,
): Promise<{ text: string; isReformatted: boolean }> {
  const exact = (written: string): string => withExactDigits(written, document.roundedNumbers).text;
  const edited = exact(editedText(text, document, before, after));
  const proof = await read(edited, FILE_LIMIT);
  const isRight = proof.ok && isEqual(seenAs(proof.document.value), after);
  return { text: isRight ? edited : exact(prettyJson(writtenAs(after))), isReformatted: !isRight };
}
