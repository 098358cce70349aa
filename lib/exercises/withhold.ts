/** For feedback that is read before the solution is released. */
import { difference, intersection, isUndefined, omitBy, pick, uniq, windowed } from "es-toolkit";
import { contentStems } from "../checker/prose/words";
import type { Answer } from "./answers";
import type { Check } from "./result";

export const RIGHT = "This is right.";

/** The student who will read the feedback. */
export type Reader<Shape = Answer> = {
  answer: Shape;
  /** The text repeats a value or a phrase of the key that is in neither the task nor the answer. */
  isSecret: (text: string) => boolean;
  /** What the checker says of the answer without knowing the exercise. */
  general: string[];
};

/** The rest can hold a sample sentence, a hidden call or the run of a hidden case. */
const OWN_FIELDS = ["id", "status", "disputable", "quote", "pointer", "line", "isRuled"] as const;

/** The check with this message, and otherwise only what it says about the student's own answer. */
export const saying = (check: Check, message: string): Check => ({
  ...(omitBy(pick(check, OWN_FIELDS), isUndefined) as Omit<Check, "message">),
  message,
});

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];

/** Whether the words of one of the `texts` stand together in the message, whatever their markup. */
export function mentions(message: string, ...texts: string[]): boolean {
  const said = ` ${wordsOf(message).join(" ")} `;
  return texts.some((text) => {
    const words = wordsOf(text);
    return words.length > 0 ? said.includes(` ${words.join(" ")} `) : message.includes(text);
  });
}

/** Whether the message has the `right` pick's text, or half of the words that only that pick has. */
export function names(message: string, right: string, others: string[]): boolean {
  const own = uniq(difference(contentStems(right), others.flatMap(contentStems)));
  const said = intersection(own, contentStems(message));
  return mentions(message, right) || (said.length > 0 && 2 * said.length >= own.length);
}

/** Feedback written for use after a quiz often announces the answer, perhaps by its letter. */
const ANNOUNCES =
  /\b(?:correct|right|best) (?:answer|choice|match|one|option|response)\b|\banswer(?: is\b| was\b|:)|\bshould have (?:chosen|picked|selected)\b|\b(?:answer|choice|option) \(?[b-h\d]\b/i;

/** Whether the reason that is given for a wrong pick tells which one is right. */
export const givesAway = (
  message: string,
  right: { text: string; why: string },
  others: string[],
): boolean =>
  ANNOUNCES.test(message) || mentions(message, right.why) || names(message, right.text, others);

/** Fewer words than this often stand together by chance. */
const PHRASE_LENGTH = 4;

/** Code, a quotation or a number. */
const LITERAL = /`[^`]*`|“[^”]*”|\b\d+\b/g;

const phrasesOf = (text: string): string[] =>
  windowed(wordsOf(text), PHRASE_LENGTH).map((words) => words.join(" "));

function textsIn(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [String(value)];
  return Object.values(value).flatMap(textsIn);
}

/** The words and phrases of every text in it. */
export const piecesOf = (value: unknown): Set<string> =>
  new Set(textsIn(value).flatMap((text) => [...wordsOf(text), ...phrasesOf(text)]));

/** Gives `Reader.isSecret`, from the pieces that a grader can quote and those that the student has seen. */
export function secretsOf(written: Set<string>, known: Set<string>): Reader["isSecret"] {
  return (text) =>
    [...(text.match(LITERAL) ?? []).flatMap(wordsOf), ...phrasesOf(text)].some(
      (piece) => written.has(piece) && !known.has(piece),
    );
}
