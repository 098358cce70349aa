import { parseTree, type Node, type ParseError } from "jsonc-parser";
import type { Code } from "./code";
import type { SourceEntry, SourceNode, Span } from "./source";

/** `start` is where the text that was parsed begins. */
const spanOf = ({ offset, length }: Node, start: number): Span => ({
  from: start + offset,
  to: start + offset + length,
});

function toEntry(property: Node, code: Code, start: number): SourceEntry {
  const [key, value] = property.children ?? [];
  if (!key || !value) throw code.faultAt(start + property.offset);
  const keySpan = spanOf(key, start);
  return { key: code.stringAt(keySpan.from), keySpan, node: toNode(value, code, start) };
}

function toNode(node: Node, code: Code, start = 0): SourceNode {
  const span = spanOf(node, start);
  const children = node.children ?? [];
  switch (node.type) {
    case "object":
      return {
        kind: "object",
        span,
        entries: children.map((child) => toEntry(child, code, start)),
      };
    case "array":
      return { kind: "array", span, items: children.map((child) => toNode(child, code, start)) };
    case "string":
      return { kind: "scalar", span, value: code.stringAt(span.from) };
    default:
      return { kind: "scalar", span, value: node.value as number | boolean | null };
  }
}

/** JSON Lines: a tool or a request on each line. Other values in a row are more likely a slip. */
function parseLines(code: Code): SourceNode | undefined {
  const { skeleton } = code;
  const lines = [...skeleton.matchAll(/\S.*/g)];
  const isWhole = ({ 0: line, index }: RegExpExecArray): boolean =>
    /^\{.*\} *$/.test(line) &&
    /"name" ?:/.test(code.sourceOf({ from: index, to: index + line.length }));
  if (lines.length < 2 || !lines.every(isWhole)) return undefined;
  const items = lines.map(({ 0: line, index }) => {
    const errors: ParseError[] = [];
    const tree = parseTree(line, errors, { allowTrailingComma: true });
    if (!tree || errors[0]) throw code.faultAt(index + (errors[0]?.offset ?? 0));
    return toNode(tree, code, index);
  });
  return { kind: "array", span: { from: 0, to: skeleton.length }, items };
}

export function parse(code: Code): SourceNode {
  const lines = parseLines(code);
  if (lines) return lines;
  const errors: ParseError[] = [];
  // An item copied out of a list keeps the comma that followed it.
  const text = code.skeleton.replace(/,$/, "");
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  if (!tree || errors[0]) throw code.faultAt(errors[0]?.offset ?? 0);
  return toNode(tree, code);
}
