import { has, hasTool, opensWithSituation, predicateOf, recommends } from "./grammar";
import { hasCue, isContent, isWord, opensCue, type Term } from "./terms";

/** Whether a new clause starts at this place, given the clause so far and the rest of the sentence. */
type Turn = (before: Term[], rest: Term[]) => boolean;

const JOINS = [",", "and", "(", "so", "then", "or", ":"];

/** The rest of the sentence after the words that join it on, if some do. */
function joined(rest: Term[]): Term[] | undefined {
  const start = rest.findIndex((term) => !isWord(term, ...JOINS));
  return start > 0 ? rest.slice(start) : undefined;
}

const awaitsMainClause = (before: Term[]): boolean =>
  opensWithSituation(before) &&
  !hasTool(before) &&
  !recommends(before.slice(before.findIndex((term) => isWord(term, ","))));

const sendsAway = (terms: Term[]): boolean =>
  hasTool(terms) || has(terms, "refusal", "redirection");

const atPunctuation: Turn = (_before, [first, second]) =>
  isWord(first, ";", "|", "—") ||
  opensCue(first, "turn") ||
  (isWord(first, ",") && isWord(second, "while"));

/** "…, not for edits", "… and never to cancel", "… rather than for edits" */
const atNegation: Turn = (before, rest) => {
  if (opensCue(rest[0], "contrast"))
    return (
      !hasTool([...before, ...rest]) &&
      !rest.slice(1, 4).some((term) => isWord(term, "this", "it", "calling", "using"))
    );
  const isBare = isWord(rest[0], "not", "never") && isWord(rest[1], "for", "when", "if");
  if (isBare) return before.some(isContent) && !hasCue(before.at(-1), "auxiliary");
  const next = joined(rest);
  if (!next || awaitsMainClause(before) || isWord(rest[0], ":")) return false;
  const head = predicateOf(next);
  // In "has not finished and does not want a fine" the negation is part of the situation.
  const continuesSituation =
    has(before, "condition") &&
    !recommends(next.slice(0, 5)) &&
    !isWord(next[0], "not", "never") &&
    (!opensCue(next[0], "refusal") || isWord(next[0], "wrong")) &&
    !isWord(next[1], "for", "when", "if");
  const isDangling = !next.some((term) => isContent(term) || term.isTool || term.isQuoted);
  return (
    opensCue(head, "negation", "refusal") &&
    !continuesSituation &&
    !isDangling &&
    before.some(isContent)
  );
};

/** "… and returns its id", "…, yielding a link" */
const atResult: Turn = (before, rest) => {
  const next = joined(rest);
  if (
    !next ||
    !before.some(isContent) ||
    has(before, "result") ||
    isWord(before[0], "expect") ||
    isWord(rest[0], "or") ||
    (isWord(rest[0], ",") && isWord(next[0], "is", "are", "forms", "comes", "come"))
  )
    return false;
  const head = predicateOf(next);
  const isInRequest =
    has(before, "wish", "negation") && next[0] === head && !head?.text.endsWith("s");
  if (isInRequest) return false;
  const clause = next.slice(0, 12);
  if (opensCue(head, "giving")) return has(clause, "receipt") || !has(before, "condition");
  return (
    opensCue(head, "result") ||
    (has(next.slice(0, 5), "result") && !has(before, "wish", "negation"))
  );
};

/** "…, and should be called when", "…, use it when" */
const atUse: Turn = (before, rest) => {
  const next = joined(rest);
  if (!next || awaitsMainClause(before) || sendsAway(before) || has(before, "negation", "wish"))
    return false;
  return (
    before.some(isContent) &&
    opensCue(predicateOf(next), "use") &&
    has(next, "condition") &&
    !sendsAway(next)
  );
};

/** "Use it to book, and use update_event to move", "Use A for a break and B for leaving" */
const atOtherTool: Turn = (before, rest) => {
  const next = joined(rest);
  const toolAt = next?.findIndex(({ isTool }) => isTool) ?? -1;
  if (!next || toolAt < 0 || awaitsMainClause(before) || isWord(rest[0], "(", ":")) return false;
  const lastTool = before.findLastIndex(({ isTool }) => isTool);
  if (lastTool >= 0) {
    const between = [...before.slice(lastTool), ...next.slice(0, toolAt)];
    const isLastJoin = !next.slice(0, toolAt).some((term) => isWord(term, "and", "or"));
    return (
      between.some(isContent) &&
      isLastJoin &&
      (!isWord(rest[0], ",") || rest.length - next.length > 1 || lastTool >= before.length - 2)
    );
  }
  if (has(before, "negation", "refusal")) return false;
  const isComplete = opensCue(predicateOf(before), "use") || /[^s]s$/.test(before[0]?.text ?? "");
  const startsAnew =
    toolAt === 0 ||
    opensWithSituation(next) ||
    (opensCue(next[0], "use") && toolAt < 3) ||
    isWord(next[0], "leaving");
  const isStronglyJoined = rest.length - next.length > 1;
  return before.filter(isContent).length > 1 && (isStronglyJoined || (isComplete && startsAnew));
};

/** "…, so it cannot be used again", "…, and ask first if it is unclear", "…, for use when" */
const atAfterthought: Turn = (before, rest) => {
  if (
    !isWord(rest[0], ",") ||
    awaitsMainClause(before) ||
    sendsAway(before) ||
    has(before, "negation")
  )
    return false;
  const [, first, second] = rest;
  // "When they have a plan, call this, and it will add it" goes on to say what the tool does.
  if (isWord(first, "and") && isWord(second, "it") && recommends(before)) return true;
  const isEffect =
    isWord(first, "so") &&
    !isWord(second, "that") &&
    /s$/.test(predicateOf(before)?.text ?? "") &&
    !hasTool(rest);
  return (
    isEffect ||
    (isWord(first, "and") && isWord(second, "ask", "confirm")) ||
    (isWord(first, "for") && isWord(second, "use", "when")) ||
    (isWord(first, "to") && isWord(second, "be"))
  );
};

/** "… and returns its id whenever the user asks for one" */
const atOccasion: Turn = (before, rest) =>
  has(before, "result") &&
  before.length > 2 &&
  !recommends(before) &&
  isWord(rest[0], "when", "whenever") &&
  has(rest.slice(1, 3), "person") &&
  has(rest.slice(2, 5), "wish");

const TURNS = [atOccasion, atAfterthought, atPunctuation, atNegation, atResult, atUse, atOtherTool];

/** How far ahead a turn is looked for, which keeps a very long sentence cheap. */
const SIGHT = 30;

/** The parts of a sentence that each say one thing. */
export function clausesOf(sentence: Term[]): Term[][] {
  const clauses: Term[][] = [[]];
  sentence.forEach((term, place) => {
    const current = clauses.at(-1) ?? [];
    const [before, rest] = [current.slice(-2 * SIGHT), sentence.slice(place, place + SIGHT)];
    const hasBegun = before.some((each) => !isWord(each, ...JOINS, ";", "|", "—"));
    if (hasBegun && !term.isQuoted && TURNS.some((turn) => turn(before, rest)))
      clauses.push([term]);
    else current.push(term);
  });
  return clauses
    .map((clause) => {
      const start = clause.findIndex(
        (term) => !isWord(term, ...JOINS, ";", "|", "—", "but", "while"),
      );
      return start < 0 ? [] : clause.slice(start);
    })
    .filter((clause) => clause.length > 0);
}
