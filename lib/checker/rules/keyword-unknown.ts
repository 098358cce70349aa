import { minBy } from "es-toolkit";
import { distance } from "fastest-levenshtein";
import { childPointer } from "../json";
import { memoized } from "../prose/words";
import { code } from "../wording";
import type { Rule } from "./rule";

const KEYWORDS =
  `type description properties required enum const items default examples format pattern minimum maximum
  exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength minItems maxItems uniqueItems additionalProperties
  minProperties maxProperties anyOf oneOf allOf title`.split(/\s+/);

const INVENTED: [RegExp, string][] = [
  [/^(?:options|choices|values|allowed(?:values)?|possiblevalues|validvalues|enumvalues)$/, "enum"],
  [/^min(?:value)?$/, "minimum"],
  [/^max(?:value)?$/, "maximum"],
  [/^(?:desc|help|doc)$/, "description"],
  [/^regexp?$/, "pattern"],
  [/^defaultvalue$/, "default"],
];

/** The keyword that an unknown key was probably meant to be. */
export const meantKeyword = memoized((key): string | undefined => {
  // OpenAPI's `example` is harmless, and Gemini reads it. `x-` marks an extension.
  if (KEYWORDS.includes(key) || key === "example" || /^x-/i.test(key)) return undefined;
  const plain = key.toLowerCase().replace(/[_-]/g, "");
  const slips = (keyword: string): number => distance(plain, keyword.toLowerCase());
  const nearest = minBy(KEYWORDS, slips) ?? "";
  const isSlip = slips(nearest) <= (nearest.length > 7 ? 2 : 1);
  return INVENTED.find(([written]) => written.test(plain))?.[1] ?? (isSlip ? nearest : undefined);
});

export const keywordUnknown: Rule = {
  id: "keyword-unknown",
  severity: "warning",
  check: ({ subschemas }) =>
    subschemas.flatMap(({ schema, pointer }) =>
      Object.keys(schema).flatMap((key) => {
        const meant = meantKeyword(key);
        if (!meant) return [];
        const message = `${code(key)} is not a JSON Schema keyword, so validators ignore it. Write ${code(meant)}.`;
        return [{ pointer: childPointer(pointer, key), message }];
      }),
    ),
};
