import { isScalar, isSeq, Scalar, visit, type Document, type YAMLSeq } from "yaml";

const isUnquoted = (node: unknown): node is Scalar => isScalar(node) && node.type === Scalar.PLAIN;
const isFinished = (text: string): boolean => /[.?!”]$/.test(text);

/** Whether the comma between two items of a list in brackets belongs to the words themselves. */
function isOnePhrase(before: string, gap: string, after: string, isRequest: boolean): boolean {
  if (gap === "," && /\d$/.test(before) && /^\d{3}(?!\d)/.test(after)) return true;
  return isRequest && /^“?\p{Lu}/u.test(before) && !isFinished(before) && /^\p{Ll}/u.test(after);
}

function rejoin(list: YAMLSeq, text: string, isRequest: boolean): void {
  const items: unknown[] = [];
  for (const item of list.items) {
    const last = items.at(-1);
    if (isUnquoted(last) && isUnquoted(item) && last.range && item.range) {
      const [before, after] = [last.source ?? "", item.source ?? ""];
      const gap = text.slice(last.range[1], item.range[0]);
      if (isOnePhrase(before, gap, after, isRequest)) {
        last.value = last.source = `${before}${gap === "," ? "," : ", "}${after}`;
        last.range = [last.range[0], item.range[1], item.range[2]];
        continue;
      }
    }
    items.push(item);
  }
  list.items = items;
}

function restore(item: Scalar, isRequest: boolean): void {
  let typed = item.source ?? "";
  // In "Refund order #4821", YAML takes the number for a comment.
  if (isRequest && !isFinished(typed) && /^\S/.test(item.comment ?? ""))
    typed += ` #${item.comment?.split("\n")[0]}`;
  item.value = typed.replace(/^“([^“]*)”$/, "$1");
}

/**
 * Undoes what YAML silently does to lists of plain words. It would split `1,000` and "Hello, is it
 * open?" at the comma, and read `007` as 7 and `null` as nothing.
 */
export function keepWordsAsTyped(document: Document, text: string, lists: string[]): void {
  visit(document, {
    Pair(_, { key, value: list }) {
      if (!isScalar(key) || !lists.includes(String(key.value)) || !isSeq(list)) return;
      const isRequest = key.value === "requests";
      if (list.flow) rejoin(list, text, isRequest);
      for (const item of list.items.filter(isUnquoted)) restore(item, isRequest);
    },
  });
}
