import { fillerIn } from "../prose/filler";
import { sentencesOf } from "../prose/sentences";
import { aimOf, type Aim } from "./aim";
import { clausesOf } from "./clauses";
import { framesOf } from "./frames";
import type { Framed } from "./frames/framed";
import { mainOf, opensWithSituation } from "./grammar";
import { hasContent, hasCue, hasTool, isWord, opensCue, termsOf, type Term } from "./terms";
import type { World } from "./world";

/** One thing that a description says. */
export type Statement = Required<Framed> & {
  /** The sentence that it is part of, as written. */
  sentence: string;
  /** The whole clause. One clause may make several statements. */
  clause: Term[];
  aim: Aim;
};

type Sentence = { written: string; terms: Term[] };

/** No description needs more, and reading stays quick whatever is pasted. `length` reports the excess. */
const MAX_SENTENCES = 12;
const MAX_TERMS = 150;
const MAX_LETTERS = 1500;

const [IF, COMMA] = termsOf("if ,") as [Term, Term];

/** "Use update_event for that" has its meaning only from what came before. */
const onlyPoints = (terms: Term[]): boolean =>
  hasTool(terms) && !hasContent(terms) && !opensCue(terms[0], "condition");

const leavesOpen = (terms: Term[]): boolean =>
  !hasTool(terms) && (hasCue(mainOf(terms), "negation", "refusal") || opensWithSituation(terms));

/** A question is read as the condition of its answer: "Already booked? Use update_event." */
function sentencesIn(description: string, { dialect }: World): Sentence[] {
  const sentences: Sentence[] = [];
  for (const written of sentencesOf(description).slice(0, MAX_SENTENCES)) {
    if (fillerIn(written)) continue;
    const terms = termsOf(written.slice(0, MAX_LETTERS), dialect).slice(0, MAX_TERMS);
    const previous = sentences.at(-1);
    const isAnswer = isWord(previous?.terms.at(-1), "?") && !isWord(terms.at(-1), "?");
    if (previous && (isAnswer || (onlyPoints(terms) && leavesOpen(previous.terms)))) {
      const opening = isAnswer ? [IF, ...previous.terms.slice(0, -1)] : previous.terms;
      previous.written += ` ${written}`;
      previous.terms = [...opening, COMMA, ...terms];
    } else sentences.push({ written, terms });
  }
  return sentences;
}

/** "Not for edits; use update_event" is one statement. */
function rejoined(clauses: Term[][]): Term[][] {
  const joined: Term[][] = [];
  for (const clause of clauses) {
    const previous = joined.at(-1);
    if (previous && onlyPoints(clause) && leavesOpen(previous)) previous.push(COMMA, ...clause);
    else joined.push([...clause]);
  }
  return joined;
}

/** A clause may take its frame from the one before it. */
function framesAfter(previous: Framed | undefined, clause: Term[], world: World): Framed[] {
  const [first] = clause;
  // After "do not use it", an "unless" says when to use it, and a "rather than" adds nothing.
  if (previous?.frame === "avoid" && isWord(first, "unless"))
    return [{ frame: "use", terms: clause, isPlain: true }];
  if (previous?.frame === "avoid" && opensCue(first, "contrast")) return [];
  const frames = framesOf(clause, world);
  // "Use it for bookings, not edits" is still about using it.
  const goesOn =
    previous?.frame === "use" && (isWord(first, "not never") || opensCue(first, "contrast"));
  return goesOn ? frames.map((each) => ({ ...each, isPlain: true })) : frames;
}

export function statementsOf(description: string, world: World): Statement[] {
  return sentencesIn(description, world).flatMap(({ written, terms }) => {
    const statements: Statement[] = [];
    for (const clause of rejoined(clausesOf(terms))) {
      for (const framed of framesAfter(statements.at(-1), clause, world)) {
        const aim = aimOf(framed.terms, world);
        statements.push({ isDenied: false, tools: [], ...framed, sentence: written, clause, aim });
      }
    }
    return statements;
  });
}
