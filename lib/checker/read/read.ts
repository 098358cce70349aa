import { codeFrom } from "./code";
import { toDocument, type SourceDocument } from "./document";
import * as json from "./json";
import { ANSWER_LIMIT, isTooLarge, TOO_DEEP, type SizeLimit } from "./limits";
import { openingOf } from "./opening";
import { locatorFor, ReadFault, type Location, type SourceNode } from "./source";
import { blankSurroundings } from "./surroundings";
import { languageOf, syntaxName } from "./syntax";
import { tokenise } from "./tokens";

export type Unreadable = Location & { message: string };

export type Reading = { ok: true; document: SourceDocument } | { ok: false; fault: Unreadable };

const START = { from: 0, to: 0 };

async function parse(
  original: string,
  limit: SizeLimit,
): Promise<{ syntax: string; root: SourceNode }> {
  if (isTooLarge(original, limit)) throw new ReadFault(START, limit.tooLarge);
  const text = blankSurroundings(original);
  const from = text.search(/\S/);
  if (from < 0)
    throw new ReadFault(START, "There is nothing here yet. Write or paste your answer.");

  const opening = openingOf(text);
  if (opening === "prose") {
    throw new ReadFault(
      { from, to: from + 1 },
      "This does not start like JSON, Python, JavaScript or YAML. Begin with `{`.",
    );
  }
  if (opening === "yaml") {
    const yaml = await import("./yaml");
    return { syntax: "YAML", root: yaml.parse(text) };
  }

  const tokens = tokenise(text);
  const language = languageOf(opening, tokens);
  let parser = json;
  if (language === "python") parser = await import("./python");
  if (language === "javascript") parser = await import("./javascript");
  const root = parser.parse(codeFrom(text, tokens, language));
  return { syntax: syntaxName(language, tokens), root };
}

/** Reads a value as people paste it. Asynchronous only because parsers load when first needed. */
export async function read(text: string, limit = ANSWER_LIMIT): Promise<Reading> {
  try {
    const { syntax, root } = await parse(text, limit);
    return { ok: true, document: toDocument(text, syntax, root, limit.values) };
  } catch (error) {
    // Thousands of `+` or `-` in a row nest without brackets, and so pass the depth check.
    const fault = error instanceof RangeError ? new ReadFault(START, TOO_DEEP) : error;
    if (!(fault instanceof ReadFault)) throw fault;
    return { ok: false, fault: { ...locatorFor(text)(fault.span), message: fault.message } };
  }
}
