import { isStackOverflow } from "../stack-overflow";
import { codeFrom, type Code } from "./code";
import { toDocument, type SourceDocument } from "./document";
import * as json from "./json";
import { ANSWER_LIMIT, isTooLarge, TOO_DEEP, type SizeLimit } from "./limits";
import { openingOf } from "./opening";
import { locatorFor, ReadFault, type Location, type SourceNode } from "./source";
import type { Language } from "./string-value";
import { blankSurroundings } from "./surroundings";
import { languageOf, syntaxName } from "./syntax";
import { tokenise } from "./tokens";

export type Unreadable = Location & { message: string };

export type Reading = { ok: true; document: SourceDocument } | { ok: false; fault: Unreadable };

const START = { from: 0, to: 0 };

type Source =
  | { language: "yaml"; syntax: string; text: string }
  | { language: Language; syntax: string; code: Code };

function sourceOf(original: string, limit: SizeLimit): Source {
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
  if (opening === "yaml") return { language: "yaml", syntax: "YAML", text };

  const tokens = tokenise(text);
  const language = languageOf(opening, tokens);
  return { language, syntax: syntaxName(language, tokens), code: codeFrom(text, tokens, language) };
}

async function parse(source: Source): Promise<SourceNode> {
  if (source.language === "yaml") return (await import("./yaml")).parse(source.text);
  if (source.language === "python") return (await import("./python")).parse(source.code);
  if (source.language === "javascript") return (await import("./javascript")).parse(source.code);
  return json.parse(source.code);
}

function refusal(text: string, error: unknown): Reading {
  // Thousands of `+` or `-` in a row nest without brackets, and so pass the depth check.
  const fault = isStackOverflow(error) ? new ReadFault(START, TOO_DEEP) : error;
  if (!(fault instanceof ReadFault)) throw fault;
  return { ok: false, fault: { ...locatorFor(text)(fault.span), message: fault.message } };
}

/** Reads a value as people paste it. Asynchronous only because parsers load when first needed. */
export async function read(text: string, limit = ANSWER_LIMIT): Promise<Reading> {
  try {
    const source = sourceOf(text, limit);
    const root = await parse(source);
    return { ok: true, document: toDocument(text, source.syntax, root, limit.values) };
  } catch (error) {
    return refusal(text, error);
  }
}

/** What `read` gives, without waiting. Nothing, for a syntax whose parser would have to load. */
export function readIfJson(text: string, limit = ANSWER_LIMIT): Reading | undefined {
  try {
    const source = sourceOf(text, limit);
    if (source.language !== "json") return undefined;
    const root = json.parse(source.code);
    return { ok: true, document: toDocument(text, source.syntax, root, limit.values) };
  } catch (error) {
    return refusal(text, error);
  }
}
