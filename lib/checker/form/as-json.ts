import { childPointer } from "../json";
import type { SourceDocument } from "../read/document";
import { read, type Unreadable } from "../read/read";
import type { SourceNode } from "../read/source";
import { block } from "./splice";

export type Rewriting =
  { ok: true; syntax: string; json: string } | { ok: false; fault: Unreadable };

/** It is read as a list, but has no brackets, and no room for a line break within a tool. */
export const isJsonLines = (text: string, { root, syntax }: SourceDocument): boolean =>
  syntax.startsWith("JSON") && root.kind === "array" && text[root.span.to - 1] !== "]";

/** An answer in any syntax as plain JSON, with its keys in order and its large numbers exact. */
export async function asJson(text: string): Promise<Rewriting> {
  const reading = await read(text);
  if (!reading.ok) return reading;
  const { root, syntax, roundedNumbers } = reading.document;
  const digits = new Map(roundedNumbers.map((number) => [number.pointer, number.digits]));

  function written(node: SourceNode, pointer: string): string {
    if (node.kind === "scalar") return digits.get(pointer) ?? JSON.stringify(node.value);
    if (node.kind === "object") {
      const entries = node.entries.map(
        ({ key, node }) => `${JSON.stringify(key)}: ${written(node, childPointer(pointer, key))}`,
      );
      return block("{}", entries);
    }
    const items = node.items.map((item, index) => written(item, childPointer(pointer, index)));
    const isFlat = node.items.every(({ kind }) => kind === "scalar");
    return isFlat ? `[${items.join(", ")}]` : block("[]", items);
  }

  const json = `${written(root, "")}\n`;
  return { ok: true, syntax: isJsonLines(text, reading.document) ? "JSON Lines" : syntax, json };
}
