import { normalise } from "../prose/normalise";
import { contentStems, remembering } from "../prose/words";
import { CUES, type Cue } from "./cues";
import { rootOf, WORD } from "./roots";

/** One word, name or punctuation mark of a sentence. */
export type Term = {
  text: string;
  root: string;
  /** Those of the phrase that it is part of. */
  cues: ReadonlySet<Cue>;
  /** It is a later word of that phrase. */
  continues: boolean;
  /** It stands in quotation marks, as a user's request does. */
  isQuoted: boolean;
  /** It is the name of another tool. */
  isTool: boolean;
};

export type Names = {
  /** The name of the tool that is described. */
  own?: string;
  isTool: (name: string, before: string) => boolean;
  /** A thing of the brief is no cue there, be it a "phrase" or a "request". */
  isThing: (root: string) => boolean;
  respell: (word: string) => string;
};

const PLAIN: Names = { isTool: () => false, isThing: () => false, respell: (word) => word };
const NO_CUES: ReadonlySet<Cue> = new Set();

const PERSON: ReadonlySet<Cue> = new Set(["person"]);

const QUOTATION = /("[^"]*"|(?<!\w)'(?:[^']|(?<=\w)'(?=\w))*'(?!\w))/;
const NAME = /[a-z][a-z\d]*(?:(?:_[a-z\d]+)+|(?<=[a-z]{3})\.[a-z]{3,}\b)/;
const TOKEN = new RegExp(`${NAME.source}|${WORD.source}|[,;:()|?—–]| -{1,2} `, "gu");
const WHOLE_NAME = new RegExp(`^${NAME.source}$`);

type Token = Pick<Term, "text" | "isQuoted" | "isTool">;

function tokensOf(text: string, names: Names): Token[] {
  const tokens: Token[] = [];
  normalise(text)
    .replace(/\bhttps?:\S+/g, "link")
    .split(QUOTATION)
    .forEach((piece, index) => {
      const isQuoted = index % 2 === 1 && !WHOLE_NAME.test(piece.slice(1, -1));
      const add = (word: string): number => tokens.push({ text: word, isQuoted, isTool: false });
      for (const token of piece.match(TOKEN) ?? []) {
        if (token === names.own) ["this", "tool"].forEach(add);
        else if (!WHOLE_NAME.test(token)) add(names.respell(token.replace(/ -+ |–/, "—")));
        else if (names.isTool(token, tokens.at(-1)?.text ?? ""))
          tokens.push({ text: token, isQuoted, isTool: true });
        else token.split(/[_.]/).forEach(add);
      }
    });
  return tokens;
}

export function termsOf(text: string, names = PLAIN): Term[] {
  const terms = tokensOf(text, names).map((token): Term => ({
    ...token,
    root: rootOf(token.text),
    cues: NO_CUES,
    continues: false,
  }));
  const roots = terms.map(({ root }) => root);
  for (const [start, term] of terms.entries()) {
    const isThing =
      names.isThing(term.root) &&
      hasCue(terms[start - 1], "determiner") &&
      !isWord(terms[start - 1], "this", "that");
    const match =
      term.continues || isThing || term.text === "belonging" ? undefined : CUES.at(roots, start);
    for (const place of match?.places ?? []) {
      Object.assign(terms[place] ?? {}, { cues: match?.value, continues: place > start });
    }
  }
  terms.forEach((term, place) => {
    // Whoever asks or wants is a person, be it a shopper or a librarian.
    const verb = terms
      .slice(place + 1, place + 4)
      .find((each) => !hasCue(each, "auxiliary", "restriction") && each.text !== "who");
    const isSubject =
      /^(?:ask|want|wish|say|need|request|tell|mention)(?:s|es|ing)?$/.test(verb?.text ?? "") &&
      /^(?:an?|the|when|whenever|if|for)$/.test(terms[place - 1]?.text ?? "the");
    if (
      isSubject &&
      term.cues.size === 0 &&
      !term.isTool &&
      /^[a-z]{3,}$/.test(term.text) &&
      !verb?.text.startsWith("request") &&
      !names.isThing(term.root)
    )
      term.cues = PERSON;
  });
  return terms;
}

export const hasCue = (term: Term | undefined, ...cues: Cue[]): boolean =>
  cues.some((cue) => term?.cues.has(cue));

/** A cue in a quoted request is the user's word, and does not shape the sentence. */
export const opensCue = (term: Term | undefined, ...cues: Cue[]): boolean =>
  hasCue(term, ...cues) && !term?.continues && !term?.isQuoted;

export const isWord = (term: Term | undefined, ...words: string[]): boolean =>
  term !== undefined && !term.isQuoted && words.includes(term.text);

const carriesMeaning = remembering((word) => contentStems(word).length > 0);

/** Whether it says anything of its own, unlike "the", "appropriate" or "user". */
export function isContent(term: Term): boolean {
  if (term.isTool || term.text.length < 2 || !carriesMeaning(term.text)) return false;
  return term.cues.size === 0 || hasCue(term, "receipt") || isWord(term, "new", "existing");
}
