import { isTooLarge } from "../../checker/read/limits";
import type { Unreadable } from "../../checker/read/read";
import { locatorFor } from "../../checker/read/source";
import { syntaxErrorIn } from "./sandbox";

/** In `content: JSON.stringify(…)` the capital starts a value, and no type. */
const NOT_PLAIN =
  /^\s*(?:import|export|def|interface)\b|[\w)]\s*:\s*(?:any|string|number|boolean|[A-Z]\w+)\b(?![.(])/;

function adviceOn(line: string, isAtEnd: boolean, error: string): string {
  if (isAtEnd) return "The code ends too early. Look above for a bracket that is not closed.";
  return NOT_PLAIN.test(line)
    ? `${error}. This runs as plain JavaScript, so leave out types, \`import\` and \`export\`.`
    : `${error}. Check the brackets, quotes and commas here and just before.`;
}

/** The first syntax error in a program, found without running any of it. */
export async function syntaxFaultIn(source: string): Promise<Unreadable | undefined> {
  const error = isTooLarge(source) ? undefined : await syntaxErrorIn(source);
  if (!error) return undefined;
  const { text, line = 1, column = 1 } = error;
  const lines = source.split("\n");
  const faulty = lines[line - 1] ?? "";
  // QuickJS counts an emoji as one column.
  const before = [...faulty].slice(0, column - 1).join("");
  const found = [...lines.slice(0, line - 1), before].join("\n").length;
  const end = source.trimEnd().length;
  const from = Math.max(0, Math.min(found, end - 1));
  const message = adviceOn(faulty, found >= end, text);
  return { ...locatorFor(source)({ from, to: from + 1 }), message };
}
