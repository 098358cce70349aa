import { contentStems, memoized } from "../prose/words";
import { CUES, onlyLooksLikeCue, type Cue } from "./cues";
import { rootOf } from "./roots";
import { tokensOf, type Names, type Token } from "./tokens";

/** A token with what it does in its sentence. */
export type Term = Token & {
  root: string;
  /** Those of the phrase that it is part of. */
  cues: ReadonlySet<Cue>;
  /** It is a later word of that phrase. */
  continues: boolean;
  /** It says something of its own, unlike "the", "appropriate" or "user". */
  isContent: boolean;
};

/** A world's own words come before the general ones: there, "apply" may be a job and "phrase" a thing. */
export type Dialect = Names & { things: Set<string>; ownVerbs: Set<string>; verbs: Set<string> };

const PLAIN_ENGLISH: Dialect = {
  isTool: () => false,
  respell: (word) => word,
  things: new Set(),
  ownVerbs: new Set(),
  verbs: new Set(),
};

const setOf = memoized((words) => new Set(words.split(/\s+/)));

/** Whether it is one of these words, which are separated by spaces. Quoted words are never grammar. */
export const isWord = (term: Token | undefined, words: string): boolean =>
  term !== undefined && !term.isQuoted && setOf(words).has(term.text);

export const hasWord = (terms: Token[], words: string): boolean =>
  terms.some((term) => isWord(term, words));

export const isCue = (term: Term | undefined, ...cues: Cue[]): boolean =>
  cues.some((cue) => term?.cues.has(cue));

/** A cue in a quoted request is the user's word, and does not shape the sentence. */
export const opensCue = (term: Term | undefined, ...cues: Cue[]): boolean =>
  isCue(term, ...cues) && !term?.continues && !term?.isQuoted;

export const hasCue = (terms: Term[], ...cues: Cue[]): boolean =>
  terms.some((term) => opensCue(term, ...cues));

export const hasTool = (terms: Term[]): boolean => terms.some(({ isTool }) => isTool);

export const textOf = (terms: Term[]): string => terms.map(({ text }) => text).join(" ");

export const contentOf = (terms: Term[]): Term[] => terms.filter(({ isContent }) => isContent);

export const hasContent = (terms: Term[]): boolean => terms.some(({ isContent }) => isContent);

/** "Skips a track" is what a player's tool does, and "skip it for …" is still about choosing the tool. */
function isOwnVerbAt(terms: Term[], place: number, { ownVerbs }: Dialect): boolean {
  const [before, term, after] = [terms[place - 1], terms[place] as Term, terms[place + 1]];
  const hasToolAsObject =
    !after ||
    after.isTool ||
    isWord(after, "it this me when whenever if once after only for on : ,");
  const isOfUser = isCue(before, "person") || isWord(before, "for");
  // "Returns" can open either part, so it is told apart by its object, later on.
  return (
    ownVerbs.has(term.root) && !hasToolAsObject && !isOfUser && !term.text.startsWith("return")
  );
}

function isOwnNounAt(terms: Term[], place: number, { things, ownVerbs }: Dialect): boolean {
  const [before, term, after] = [terms[place - 1], terms[place] as Term, terms[place + 1]];
  // Where results are the tool's things, "the result is a list" still tells what comes back.
  const opensSentence =
    place <= 1 && isWord(after, "is are : contains includes holds has gives lists");
  const isInNounPhrase =
    before?.isContent ||
    before?.text.endsWith("'s") ||
    isWord(before, "for with") ||
    (isCue(before, "determiner") && !isWord(before, "this that"));
  return (
    (things.has(term.root) || ownVerbs.has(term.root)) &&
    Boolean(isInNounPhrase) &&
    !opensSentence &&
    !isWord(after, "it this")
  );
}

/** After "to" any verb of the world is what someone wants done, as in "wants to apply". */
function isWishedAt(terms: Term[], place: number, { verbs }: Dialect): boolean {
  const term = terms[place] as Term;
  const isVerb =
    (verbs.has(term.root) && !isWord(term, "use call")) || isWord(term, "say tell speak talk");
  return isVerb && isWord(terms[place - 1], "to for");
}

const isOfDialect = (terms: Term[], place: number, dialect: Dialect): boolean =>
  [isOwnVerbAt, isOwnNounAt, isWishedAt].some((isSo) => isSo(terms, place, dialect));

/** Whoever asks or wants is a person, be it a shopper or a librarian. */
function isAsker(terms: Term[], place: number, { things }: Dialect): boolean {
  const [before, term] = [terms[place - 1], terms[place] as Term];
  const verb = terms
    .slice(place + 1, place + 4)
    .find((each) => !isCue(each, "auxiliary", "restriction") && each.text !== "who");
  return (
    term.isContent &&
    !things.has(term.root) &&
    (!before || isWord(before, "a an the when whenever if for")) &&
    /^(?:ask|want|wish|say|need|tell|mention)(?:s|es|ing)?$/.test(verb?.text ?? "")
  );
}

const carriesMeaning = memoized((word) => word.length > 1 && contentStems(word).length > 0);

/** "A listing" is a thing, but in "not for listing keys" the word is a form of "list". */
function rootAt(tokens: Token[], place: number): string {
  const { text } = tokens[place] as Token;
  const isGerund =
    text === "listing" && (place === 0 || isWord(tokens[place - 1], "for or and not , :"));
  return rootOf(isGerund ? "list" : text);
}

export function termsOf(text: string, dialect = PLAIN_ENGLISH): Term[] {
  const terms = tokensOf(text, dialect).map((token, place, tokens): Term => ({
    ...token,
    root: rootAt(tokens, place),
    cues: new Set(),
    continues: false,
    isContent: !token.isTool && carriesMeaning(token.text),
  }));
  const roots = terms.map(({ root }) => root);
  for (const [start, term] of terms.entries()) {
    if (term.continues) continue;
    const match = CUES.at(roots, start);
    if (isOfDialect(terms, start, dialect) && (match?.places.length ?? 1) === 1) {
      term.isContent = true;
      continue;
    }
    if (!match || onlyLooksLikeCue(term.text)) continue;
    for (const covered of terms.slice(start, start + match.places.length)) {
      covered.cues = match.value;
      covered.continues = covered !== term;
      covered.isContent &&= match.value.has("receipt");
    }
  }
  for (const [place, term] of terms.entries()) {
    if (term.cues.size > 0 || !isAsker(terms, place, dialect)) continue;
    term.cues = new Set(["person"]);
    term.isContent = false;
  }
  return terms;
}
