import { normalise } from "../../prose/normalise";
import { anyOf, contentStems, FUNCTION_WORD, remembering, spaced } from "../../prose/words";
import { rootOf, WORD } from "../roots";
import { sensesOfPhrase, type Sense } from "./vocabulary";

/** The root of a word, or a sense marked with `#`. Texts are compared by the cues that they share. */
export type Cue = string;

export const cueOf = (sense: Sense): Cue => `#${sense}`;
export const isSense = (cue: Cue): boolean => cue.startsWith("#");

export type Term = { word: string; root: string; senses: Cue[] };

const sensesOf = remembering((roots) => sensesOfPhrase(roots).map(cueOf));

/** Two words that have a sense together, as "email address" has, lose the senses they have apart. */
function termsOf(words: string[]): Term[] {
  const roots = words.map(rootOf);
  const together = (at: number): Cue[] => sensesOf(`${roots[at]} ${roots[at + 1]}`);
  return words.map((word, at) => {
    const root = rootOf(word);
    const paired = [...together(at - 1), ...together(at)];
    return { word, root, senses: paired.length > 0 ? paired : sensesOf(root) };
  });
}

export const termsOfName = remembering((name) =>
  termsOf(normalise(spaced(name)).match(WORD) ?? []),
);

export const cuesOf = (terms: Term[]): Cue[] =>
  terms.flatMap(({ root, senses }) => [root, ...senses]);

export const isFunctionWord = ({ word }: Term): boolean => FUNCTION_WORD.test(word);
export const carriesMeaning = ({ word }: Term): boolean =>
  /^\p{L}{2}/u.test(word) && contentStems(word).length > 0;

const PREAMBLE = /^(?:\W*(?:optional|required|mandatory)\b[.:,;)]?)+/;
const SAMPLES =
  /"[^"]*"|(?<!\w)'[^']*'(?!\w)|\b(?:e\.?g\.?|ex\.|such as|like|for instance|(?:for )?example)(?!\w).*?(?=[.;] |\)|$)/g;
/** "When omitted" and "when true" do not ask for a time. */
const CONDITION = /\bwhen (?=true|false|set|on|off|omitted|left|given|enabled|not)\b/g;
const CLAUSE_END = /[.;:(](?: |\b)| [-–—] /;

const ENDS_SUBJECT = anyOf(
  "of, for, to, in, on, at, by, with, from, as, that, which, who, whose, where, when, if, is, are, the, a, an, they, it, you, we, after, before, under, per",
);
/** In "the name of the city", the subject goes on past "of". */
const LEADS_ON = anyOf("names?, ids?, identifiers?, list, array, number, kind, type, code, one");

function subjectOf(clause: Term[]): Term[] {
  const from = clause.findIndex((term) => term.senses.length > 0 || !isFunctionWord(term));
  const subject: Term[] = [];
  let isLeadingOn = false;
  for (const term of clause.slice(Math.max(from, 0))) {
    const last = subject.at(-1);
    isLeadingOn = isLeadingOn
      ? isFunctionWord(term)
      : term.word === "of" && LEADS_ON.test(last?.word ?? "");
    if (isLeadingOn) continue;
    if (last && ENDS_SUBJECT.test(term.word)) break;
    subject.push(term);
  }
  return subject;
}

/** What a description says, without its samples, which may be about anything. */
export type Statement = {
  /** What it says the value is: "room or address" in "The room or address where we meet". */
  subject: Term[];
  /** The first clause, with the subject. */
  opening: Term[];
  terms: Term[];
  hasSample: boolean;
};

export const statementOf = remembering((description): Statement => {
  const text = normalise(description).replace(PREAMBLE, "").replace(CONDITION, "if ");
  const stated = text.replace(SAMPLES, " ");
  const clauses = stated
    .split(CLAUSE_END)
    .map((clause) => termsOf(clause.match(WORD) ?? []))
    .filter((clause) => clause.length > 0);
  const [opening = []] = clauses;
  return {
    subject: subjectOf(opening),
    opening,
    terms: clauses.flat(),
    hasSample: stated !== text,
  };
});

const WEIGHT = { subject: 3, opening: 1, rest: 0.5 };

/** The cues of a description, each with a weight for how near it stands to the subject. */
export const weightedCues = remembering((description): Map<Cue, number> => {
  const { subject, opening, terms } = statementOf(description);
  // "To" in "the account to pay" says nothing, and in "the account that it goes to" it does.
  const telling = (part: Term[]): Term[] =>
    part.filter((term) => !isFunctionWord(term) || term === opening.at(-1));
  const weighted = (part: Term[], weight: number): [Cue, number][] =>
    cuesOf(part).map((cue) => [cue, weight]);
  return new Map([
    ...weighted(telling(terms), WEIGHT.rest),
    ...weighted(telling(opening), WEIGHT.opening),
    ...weighted(
      subject.filter((term) => !isFunctionWord(term) || term.senses.length > 0),
      WEIGHT.subject,
    ),
  ]);
});
