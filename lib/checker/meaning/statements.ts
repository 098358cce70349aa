import { fillerIn } from "../prose/filler";
import { sentencesOf } from "../prose/sentences";
import { aimOf, type Aim } from "./aim";
import { clausesOf } from "./clauses";
import { framesOf, type Framed } from "./frames";
import { has, hasTool, mainOf, opensWithSituation } from "./grammar";
import { isContent, isWord, opensCue, termsOf, type Term } from "./terms";
import type { World } from "./world";

/** One thing that a description says. */
export type Statement = Required<Framed> & {
  /** The sentence that it is part of, as written. */
  sentence: string;
  /** The terms of that whole sentence. */
  said: Term[];
  aim: Aim;
};

type Sentence = { written: string; terms: Term[] };

const COMMA = termsOf(",");

/** "Use update_event for that" has its meaning only from what came before. */
const onlyPoints = (terms: Term[]): boolean =>
  hasTool(terms) &&
  terms.filter(isContent).length === 0 &&
  !opensWithSituation(terms.slice(0, 1).filter((term) => !isWord(term, "for")));

const leavesOpen = (terms: Term[]): boolean =>
  !hasTool(terms) && (has(mainOf(terms), "negation", "refusal") || opensWithSituation(terms));

/** A question is read as the condition of its answer: "Already booked? Use update_event." */
function sentencesIn(description: string, { names }: World): Sentence[] {
  const sentences: Sentence[] = [];
  for (const written of sentencesOf(description).filter((each) => !fillerIn(each))) {
    const terms = termsOf(written, names);
    const previous = sentences.at(-1);
    const isAnswer = isWord(previous?.terms.at(-1), "?") && !isWord(terms.at(-1), "?");
    if (previous && (isAnswer || (onlyPoints(terms) && leavesOpen(previous.terms)))) {
      const opening = isAnswer
        ? [...termsOf("if"), ...previous.terms.slice(0, -1)]
        : previous.terms;
      previous.written += ` ${written}`;
      previous.terms = [...opening, ...COMMA, ...terms];
    } else sentences.push({ written, terms });
  }
  return sentences;
}

/** "Not for edits; use update_event" is one statement. */
function rejoined(clauses: Term[][]): Term[][] {
  const joined: Term[][] = [];
  for (const clause of clauses) {
    const previous = joined.at(-1);
    if (previous && onlyPoints(clause) && leavesOpen(previous)) previous.push(...COMMA, ...clause);
    else joined.push([...clause]);
  }
  return joined;
}

/** After "do not use it", an "unless" says when to use it, and a "rather than" adds nothing. */
function framesAfterAvoidance(clause: Term[], world: World): Framed[] {
  if (isWord(clause[0], "unless")) return [{ frame: "use", terms: clause, isPlain: true }];
  return opensCue(clause[0], "contrast") ? [] : framesOf(clause, world);
}

export function statementsOf(description: string, world: World): Statement[] {
  return sentencesIn(description, world).flatMap(({ written, terms }) => {
    const frames: Framed[] = [];
    for (const clause of rejoined(clausesOf(terms))) {
      const read = frames.at(-1)?.frame === "avoid" ? framesAfterAvoidance : framesOf;
      // "Use it for bookings, not edits" is still about using it.
      const goesOn = frames.at(-1)?.frame === "use" && isWord(clause[0], "not", "never");
      frames.push(
        ...read(clause, world).map((each) => (goesOn ? { ...each, isPlain: true } : each)),
      );
    }
    return frames.map((framed) => ({
      isDenied: false,
      tools: [],
      ...framed,
      sentence: written,
      said: terms,
      aim: aimOf(framed.terms, world),
    }));
  });
}
