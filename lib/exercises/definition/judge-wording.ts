import { fillerIn } from "../../checker/prose/filler";
import { isOtherLanguage } from "../../checker/prose/language";
import { normalise } from "../../checker/prose/normalise";
import { anyOf, pattern, spaced, without, wordsOf } from "../../checker/prose/words";
import { descriptionPointer, type Parameter } from "../../checker/schema/parameters";
import type { Tool } from "../../checker/tool";
import { quote } from "../../checker/wording";
import { fail, pass, type Verdict } from "../result";
import type { Demand } from "./requirement-spec";

const DENIED = /\b(?:not|never|no|avoid|without|rather than|instead of|unlike)\b[^.,;]*/;

/** In "DD/MM/YYYY will fail" the form is a warning. In "Send it or the call will fail" it is not. */
const WARNED_OF = pattern`(?:(?!${anyOf("or it, or the, and, else, otherwise, other")})[^.,;(]){1,40} ${anyOf(
  `fail, fails, (?:do|does|will) not work, finds? nothing,
  (?:is|are|be) (?:refused|rejected|invalid|not (?:read|understood|allowed|accepted|valid|supported))`,
)}`;

/** "Never send …" and "not a …" deny what comes next. "If not …" only sets a condition. */
const DENIES_NEXT = pattern`(?<!\b(?:if|when|unless)(?: it is| it's)? )${anyOf(
  "not, never, no, non, avoid, rather than, instead of",
)}(?: ${anyOf(
  "a, an, the, in, be, ever, to, as, need, use, using, send, sending, pass, give, call, accept, take, allow, full",
)}){0,3}[ -]["']?$`;
const DENIES_LAST =
  /^["']? (?:is |are )?(?:not|never) (?:allowed|accepted|permitted|valid|supported)/;

/** A letter or two only fills the space. A range such as "1-9" says something. */
export function hasWords(text: string): boolean {
  return (
    isOtherLanguage(text) || /\d\D+\d/.test(text) || wordsOf(text).some((word) => word.length > 2)
  );
}

/** Normalised text, less what it denies or warns of. */
export function affirmedPart(text: string): string {
  return without(without(text, WARNED_OF), DENIED);
}

function isAffirmed(words: RegExp, text: string): boolean {
  return [...text.matchAll(new RegExp(words, "g"))].some(
    ({ 0: word, index }) =>
      !DENIES_NEXT.test(text.slice(Math.max(0, index - 60), index)) &&
      !DENIES_LAST.test(text.slice(index + word.length)),
  );
}

/** `mentions` and `avoids`, for the tool or for one of its parameters. */
export function judgeWording(
  { mentions, avoids }: Demand,
  tool: Tool,
  parameter?: Parameter,
): Verdict[] {
  const { name, description } = parameter ?? tool;
  const pointers = parameter
    ? { name: parameter.pointer, description: descriptionPointer(parameter) }
    : tool.pointers;
  const fields = {
    name: { written: name, text: spaced(name) },
    description: { written: description, text: normalise(description) },
  };
  const failure = (field: keyof typeof fields, message: string): Verdict => ({
    ...fail(message),
    pointer: pointers[field],
    disputable: fields[field].written !== "",
  });

  const misleading = avoids
    .filter(({ in: field, words }) => anyOf(words).test(affirmedPart(fields[field].text)))
    .map(({ in: field, otherwise }) => failure(field, otherwise));
  if (misleading.length > 0) return misleading;

  return mentions.map(({ in: field, words, otherwise, evenDenied }) => {
    const { written, text } = fields[field];
    const filler = written && fillerIn(written);
    if (filler) return failure(field, `${quote(written)} ${filler}. ${otherwise}`);
    const isSaid = evenDenied ? anyOf(words).test(text) : isAffirmed(anyOf(words), text);
    return isSaid ? pass(`${quote(written)} covers this.`) : failure(field, otherwise);
  });
}
