import { readIfJson, type Unreadable } from "../read/read";
import { ReadFault } from "../read/source";
import { NO_TOOLS } from "../tool";
import { isJsonLines } from "./as-json";
import { BLANK_TOOL } from "./edits";
import { formOf, type Form } from "./model";
import { block, documentOf } from "./splice";

export type Opened =
  /** `text` is what edits start from. For an empty answer it is an empty tool. */
  | { state: "form"; text: string; form: Form }
  | { state: "other-syntax" }
  | { state: "unreadable"; reason: Unreadable | string };

export function open(answer: string, isSet = false): Opened {
  const blank = isSet ? block("[]", [BLANK_TOOL]) : BLANK_TOOL;
  const text = answer.trim() ? answer : `${blank}\n`;
  const reading = readIfJson(text);
  if (!reading) return { state: "other-syntax" };
  if (!reading.ok) return { state: "unreadable", reason: reading.fault };
  const { root } = reading.document;
  // Without a `true`, `false` or `null`, which an edit may remove, such a text is read as Python.
  const isNearlyPython = reading.document.syntax.includes("single quotes");
  if (isNearlyPython || isJsonLines(text, reading.document)) return { state: "other-syntax" };
  const form = formOf(text, reading.document);
  if (form.tools.length === 0 && root.kind !== "array")
    return { state: "unreadable", reason: NO_TOOLS };
  return { state: "form", text, form };
}

/** A new text, and whatever else its edit has to tell. */
export type Edited = [text: string, ...rest: unknown[]];

/** Refuses an edit after which the answer could not be read, such as one that makes it too large. */
export function attempt<Result extends Edited>(
  edit: () => Result | undefined,
): { ok: true; result: Result | undefined } | { ok: false; reason: string } {
  try {
    const result = edit();
    if (result) documentOf(result[0]);
    return { ok: true, result };
  } catch (error) {
    if (error instanceof ReadFault) return { ok: false, reason: error.message };
    throw error;
  }
}
