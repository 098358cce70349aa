import { explainFault } from "./explain-fault";
import type { ReadFault, Span } from "./source";
import { stringValue, type Language } from "./string-value";
import { skeleton, type Token } from "./tokens";

/** What the JSON, Python and JavaScript parsers are given. */
export type Code = {
  skeleton: string;
  sourceOf: (span: Span) => string;
  stringAt: (offset: number) => string;
  faultAt: (offset: number) => ReadFault;
};

export function codeFrom(text: string, tokens: Token[], language: Language): Code {
  const tokensByOffset = new Map(tokens.map((token) => [token.from, token]));
  const faultAt = (offset: number): ReadFault => explainFault(text, tokens, offset);
  return {
    skeleton: skeleton(text, tokens),
    faultAt,
    sourceOf: ({ from, to }) => text.slice(from, to),
    stringAt(offset) {
      const token = tokensByOffset.get(offset);
      if (token?.kind !== "string") throw faultAt(offset);
      return stringValue(token, language);
    },
  };
}
