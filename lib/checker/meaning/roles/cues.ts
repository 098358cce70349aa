import { normalise } from "../../prose/normalise";
import { anyOf, contentStems, FUNCTION_WORD, memoized, spaced } from "../../prose/words";
import { rootOf, WORD } from "../roots";
import { LOOSE_SENSES, senseKeyOf, sensesOfPhrase, type Sense } from "./vocabulary";

/** The root of a word, or a sense marked with `#`. Texts are compared by the cues that they share. */
export type Cue = string;

export const cueOf = (sense: Sense): Cue => `#${sense}`;

const LOOSE = LOOSE_SENSES.map(cueOf);

/** Whether a cue names a sort of value, which sets it apart from the other sorts. */
export const isSort = (cue: Cue): boolean => cue.startsWith("#") && !LOOSE.includes(cue);

export type Term = { word: string; root: string; senses: Cue[] };

const sensesOf = memoized((roots) => sensesOfPhrase(roots).map(cueOf));

const isPlural = (word: string): boolean => /[^su]s$|^people$/.test(word);

/** Two words with a sense together, as "email address" has, lose what they mean apart. */
function termsOf(words: string[]): Term[] {
  const pairAt = (at: number): string =>
    words
      .slice(at, at + 2)
      .map(senseKeyOf)
      .join(" ");
  const together = (at: number): Cue[] => {
    // The number of guests is a count, and the number of an account an id.
    const isOfOne = pairAt(at) === "number of" && !words.slice(at + 2, at + 5).some(isPlural);
    return at < 0 || at + 1 >= words.length || isOfOne ? [] : sensesOf(pairAt(at));
  };
  return words.map((word, at) => {
    const [closed, opened] = [together(at - 1), together(at)];
    if (closed.length > 0) return { word, root: pairAt(at - 1), senses: closed };
    return {
      word,
      root: rootOf(word),
      senses: opened.length > 0 ? opened : sensesOf(senseKeyOf(word)),
    };
  });
}

const DIRECTIONS = new Map<string, Sense>([
  ["from", "source"],
  ["to", "target"],
  ["into", "target"],
]);

/** These show a direction only at an edge: `from_account`, "the account to pay into". */
function directed(terms: Term[], ...edges: number[]): Term[] {
  return terms.map((term, at) => {
    const sense = DIRECTIONS.get(term.word);
    return sense && edges.includes(at) ? { ...term, senses: [cueOf(sense)] } : term;
  });
}

export const termsOfName = memoized((name) => {
  const words = normalise(spaced(name)).replace(/ no$/, " number");
  const terms = termsOf(words.match(WORD) ?? []);
  return directed(terms, 0, terms.length - 1);
});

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
/** "No later than the end date" only measures from another value. */
const COMPARISON =
  /\b(?:(?:earli|lat|great|small|larg|high|low)er than|same (?:\w+ )?as|different from|(?<=\b(?:be|is|comes?|falls?|not) (?:on or )?)(?:before|after)) (?:the )?[a-z_]+(?: date| time| day)?/g;
const RUN_OF_INSTANCES = /^\W*(?:the |an? )?[\w'-]+(?: [\w'-]+)?(?:, | or | and )/;
const CLAUSE_END = /[.;:(](?: |\b)| [-–—] /;

const ENDS_SUBJECT = anyOf(
  "of, for, to, in, on, at, by, with, from, as, that, which, who, whose, where, when, if, is, are, the, a, an, they, it, you, we, after, before, under, per, while, unless, because",
);
/** In "the name of the city", the subject goes on past "of". */
const LEADS_ON = anyOf(
  "names?, ids?, identifiers?, list, array, number, kind, type, code, one, day, date",
);

const ARTICLE = anyOf("a, an, the, this, their, its, your, any, each");

function subjectOf(clause: Term[]): Term[] {
  const subject: Term[] = [];
  let isOpening = true;
  for (const term of clause) {
    if (isOpening && ARTICLE.test(term.word)) continue;
    if (!isOpening && ENDS_SUBJECT.test(term.word)) {
      if (term.word !== "of" || !LEADS_ON.test(subject.at(-1)?.word ?? "")) break;
      isOpening = true;
    } else {
      // "In which room" is about the room.
      isOpening = term === clause[0] && isFunctionWord(term) && clause[1]?.word === "which";
      subject.push(term);
    }
  }
  return subject;
}

/** What a description says, without its samples, which may be about anything. */
type Statement = {
  /** What it says the value is: "room or address" in "The room or address where we meet". */
  subject: Term[];
  /** The first clause, with the subject. */
  opening: Term[];
  terms: Term[];
  hasSample: boolean;
  /** It opens with a run of instances, as "The pub, hall or house" does. */
  isList: boolean;
};

export const statementOf = memoized((description): Statement => {
  const text = normalise(description).replace(PREAMBLE, "").replace(CONDITION, "if ");
  const stated = text.replace(SAMPLES, " ");
  const clauses = stated
    .replace(COMPARISON, "later")
    .split(CLAUSE_END)
    .map((clause) => termsOf(clause.match(WORD) ?? []))
    .filter((clause) => clause.length > 0)
    .map((clause) => directed(clause, clause.length - 1));
  const [opening = []] = clauses;
  return {
    subject: subjectOf(opening),
    opening,
    terms: clauses.flat(),
    hasSample: stated !== text || /\d/.test(text),
    isList: RUN_OF_INSTANCES.test(stated),
  };
});

const SHOWN_SENSES: [RegExp, Sense][] = [
  [/\d{4}-\d\d-\d\d|yyyy|hh:mm|\b(?:iso|rfc)[ -]?(?:8601|3339)/i, "moment"],
  [/\w@\w+\.\w/, "email"],
  [/https?:\/\//, "link"],
];

/** What the samples and formats in a description show. Codes such as AB-204 and K-17 count as one form. */
export function shownCues(description: string): Cue[] {
  const senses = SHOWN_SENSES.filter(([sign]) => sign.test(description));
  const codes = description.match(/\b[A-Z]+-\d{2,}\b(?<!8601|3339)/g) ?? [];
  return [...senses.map(([, sense]) => cueOf(sense)), ...codes.map(() => "#code")];
}

const WEIGHT = { shown: 4, subject: 3, modifier: 1.5, opening: 1, rest: 0.5 };

const isTelling = (term: Term): boolean => !isFunctionWord(term) || term.senses.length > 0;

/** Without the words that only narrow a later one: a "budget heading" is no budget. */
export function headsOf(subject: Term[]): Term[] {
  return subject.filter((term, at) => {
    const next = subject[at + 1];
    return (
      !next || next.senses.length === 0 || next.senses.some((sense) => term.senses.includes(sense))
    );
  });
}

/** The cues of a description, each with a weight for how near it stands to the subject. */
export const weightedCues = memoized((description): Map<Cue, number> => {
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
      opening.filter(({ word }) => word === "who"),
      WEIGHT.modifier,
    ),
    ...weighted(subject.filter(isTelling), WEIGHT.modifier),
    ...weighted(headsOf(subject).filter(isTelling), WEIGHT.subject),
    ...shownCues(description).map((cue): [Cue, number] => [cue, WEIGHT.shown]),
  ]);
});

export const namesSense = (name: string, sense: Sense): boolean =>
  cuesOf(termsOfName(name)).includes(cueOf(sense));

export const saysSense = (description: string, sense: Sense): boolean =>
  weightedCues(description).has(cueOf(sense));
