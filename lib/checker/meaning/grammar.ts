import type { Cue } from "./cues";
import { hasCue, isContent, isWord, opensCue, type Term } from "./terms";

export const has = (terms: Term[], ...cues: Cue[]): boolean =>
  terms.some((term) => opensCue(term, ...cues));

export const hasTool = (terms: Term[]): boolean => terms.some(({ isTool }) => isTool);

const BEFORE_VERB = [
  "it",
  "this",
  "tool",
  "function",
  "you",
  "i",
  "we",
  "the",
  "also",
  "always",
  "please",
  "just",
  "only",
];

const comesBeforeVerb = (term: Term | undefined): boolean =>
  isWord(term, ...BEFORE_VERB) ||
  (!isWord(term, "apply", "reply", "supply") && /^[a-z]+ly$/.test(term?.text ?? "")) ||
  (term?.cues.size === 1 && hasCue(term, "auxiliary"));

/** The first word that is neither the tool as subject, an auxiliary nor an adverb. */
export const predicateOf = (terms: Term[]): Term | undefined =>
  terms.find((term) => opensCue(term, "result", "use") || !comesBeforeVerb(term));

/** "If it exists" and "For old events" wait for the rest of their sentence. */
export const opensWithSituation = ([first]: Term[]): boolean =>
  opensCue(first, "condition") || isWord(first, "for", "to");

/** These take the tool as their object. In "use emoji" and "runs a search" they have another. */
const TAKE_OBJECT = [
  "use",
  "uses",
  "using",
  "call",
  "calls",
  "run",
  "runs",
  "pick",
  "picks",
  "choose",
  "select",
  "selects",
  "apply",
  "applies",
  "trigger",
  "triggers",
  "fit",
  "fits",
  "serves",
  "best",
  "right",
];

/** Whether the term at this place tells the model to pick the tool, or says what the tool suits. */
export function recommendsAt(clause: Term[], place: number): boolean {
  const [before, term, after] = [clause[place - 1], clause[place], clause[place + 1]];
  if (!opensCue(term, "use")) return false;
  // "A chosen language" and "the selected file"
  if (isWord(before, "a", "an", "the", "their") && /(?:ed|en)$/.test(term?.text ?? ""))
    return false;
  if (!isWord(term, ...TAKE_OBJECT) || after?.continues) return true;
  if (isWord(after, "it", "this", "me", "when", "whenever", "if", "for", ":")) return true;
  if (/^(?:to|for)$/.test(after?.text ?? "") && !isWord(before, "the", "a")) return true;
  const hasOtherObject =
    after &&
    (isContent(after) ||
      isWord(after, "a", "an", "up", "off", "out") ||
      (isWord(after, "the") && isContent(clause[place + 2] ?? after)));
  const isNoun = before && (isContent(before) || isWord(before, "a", "one", "each", "per"));
  return !hasOtherObject && !isNoun;
}

export const recommends = (clause: Term[]): boolean =>
  clause.some((_term, place) => recommendsAt(clause, place));

/** The terms of the main clause: those outside "when …", "that …" and quotations. */
export function mainOf(clause: Term[]): Term[] {
  let isInner = false;
  return clause.filter((term, place) => {
    const next = clause
      .slice(place + 1, place + 4)
      .filter((each) => !comesBeforeVerb(each) || isWord(each, "this", "it"));
    // "If they only want to look please do not call" has no comma to end its condition.
    const resumes =
      opensCue(term, "negation") &&
      (next.length === 0 || isWord(next[0], "use", "call", "this")) &&
      (next.length < 2 || !isContent(next[1] as Term));
    const isListComma =
      isWord(term, ",") && !opensWithSituation(clause) && has(clause.slice(0, place), "condition");
    if ((isWord(term, ",", ":", "?", ")") && !isListComma) || resumes) isInner = false;
    const isRelative =
      place > 0 &&
      (opensCue(term, "relative") || isWord(term, "they", "he", "she")) &&
      !isWord(clause[place - 1], "for", "at");
    if (opensCue(term, "condition", "aside") || isRelative) isInner = true;
    return !isInner && !term.isQuoted;
  });
}

const QUESTION_WORDS = ["what", "what's", "when", "where", "which", "who", "how", "whether"];
const QUESTION_VERBS = ["is", "am", "are", "do", "does", "did", "has", "have", "will"];

export const opensQuestion = (term: Term | undefined): boolean =>
  [...QUESTION_WORDS, ...QUESTION_VERBS].includes(term?.text ?? "");

/** A quoted "What is on today?" asks for something to be told, as "asks whether" does. */
export const asksQuestion = (terms: Term[]): boolean =>
  terms.some((term, place) => {
    const before = terms[place - 1];
    return term.isQuoted
      ? !before?.isQuoted && opensQuestion(term)
      : ["ask", "know", "see"].includes(before?.root ?? "") &&
          (before?.root === "ask" || isWord(terms[place - 2], "to", "want", "wants")) &&
          QUESTION_WORDS.includes(term.text);
  });
