import { Lexer, Parser } from "yaml";
import { MAX_DEPTH } from "./limits";

/**
 * Where YAML is nested far beyond the limit, which has to be known before a document is made of it.
 * The library would go on until the stack is full, and V8 ends the whole process if it then has to
 * compile a regular expression. The exact limit is for whoever walks the document.
 */
export function farTooDeepAt(text: string): number | undefined {
  const parser = new Parser();
  for (const token of new Lexer().lex(text)) {
    Array.from(parser.next(token));
    if (parser.stack.length > 2 * MAX_DEPTH) return parser.stack[MAX_DEPTH]?.offset;
  }
  return undefined;
}
