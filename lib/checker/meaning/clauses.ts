import { isThirdPerson, opensWithSituation, predicateOf, recommends } from "./grammar";
import {
  contentOf,
  hasContent,
  hasCue,
  hasTool,
  hasWord,
  isCue,
  isWord,
  opensCue,
  type Term,
} from "./terms";

/** A place in a sentence where a new clause might start. */
type Seam = {
  /** The clause so far. */
  before: Term[];
  /** The commas and conjunctions at this place. There may be none. */
  joins: Term[];
  /** What follows them. */
  after: Term[];
};

type Turn = (seam: Seam) => boolean;

const JOINS = ", and ( so then or :";
const BREAKS = "; | —";

/** "If it exists, …" is not complete until its main clause has come. */
function awaitsMainClause(clause: Term[]): boolean {
  // A label such as "Note:" does not hide the condition after it.
  const labelEnd = clause.slice(0, 3).findIndex((term) => isWord(term, ":"));
  const before =
    opensWithSituation(clause) || recommends(clause.slice(0, labelEnd + 1))
      ? clause
      : clause.slice(labelEnd + 1);
  const afterComma = before.slice(before.findIndex((term) => isWord(term, ",")));
  return opensWithSituation(before) && !hasTool(before) && !recommends(afterComma);
}

const sendsAway = (terms: Term[]): boolean =>
  hasTool(terms) || hasCue(terms, "refusal", "redirection");

/** The clause so far is whole, and speaks for the tool. */
const isAffirmed = (before: Term[]): boolean =>
  !awaitsMainClause(before) && !sendsAway(before) && !hasCue(before, "negation");

/** "…; …", "… but …", "…, while …" */
const atBreak: Turn = ({ joins, after: [first] }) =>
  joins.length === 0
    ? isWord(first, BREAKS) || opensCue(first, "turn")
    : isWord(joins[0], ",") && isWord(first, "while");

/** "… rather than for edits". In "use update_event rather than this" the contrast is part of one statement. */
const atContrast: Turn = ({ before, joins, after }) =>
  joins.length === 0 &&
  opensCue(after[0], "contrast") &&
  !hasTool([...before, ...after]) &&
  !hasWord(after.slice(1, 4), "this it calling using");

/** "…, not for edits", "… and never to cancel" */
const atNegation: Turn = ({ before, joins, after }) => {
  if (!hasContent(before)) return false;
  const [first, second] = after;
  const isOutright = isWord(first, "not never");
  const opensCase = isWord(second, "for when if");
  if (joins.length === 0) return isOutright && opensCase && !isCue(before.at(-1), "auxiliary");
  if (awaitsMainClause(before) || isWord(joins[0], ":")) return false;
  // In "…, not this" there is nothing to make a clause of.
  if (!after.some((term) => term.isContent || term.isTool || term.isQuoted)) return false;
  // In "when they have not finished and do not want a fine" the negation is part of the situation.
  const isAboutTool =
    isOutright ||
    opensCase ||
    hasWord(after.slice(0, 5), "use used call called pick picked this") ||
    (opensCue(first, "refusal") && !isWord(first, "wrong"));
  return (
    opensCue(predicateOf(after), "negation", "refusal") &&
    (isAboutTool || !hasCue(before, "condition"))
  );
};

/** "… and returns its id", "…, yielding a link" */
const atResult: Turn = ({ before, joins, after }) => {
  if (joins.length === 0 || isWord(joins[0], "or") || !hasContent(before)) return false;
  if (hasCue(before, "result") || isWord(before[0], "expect")) return false;
  // In "use list_events, which returns them" the result is that tool's.
  if (isWord(after[0], "which") && hasTool(before.slice(-2))) return false;
  // In "the event, id included, is sent back" the clause so far is the subject.
  if (isWord(joins[0], ",") && isWord(after[0], "is are forms comes come")) return false;
  const verb = predicateOf(after);
  // In "wants to borrow and return books" it is the user who returns something.
  const isInRequest = hasCue(before, "wish", "negation");
  if (isInRequest && after[0] === verb && !isThirdPerson(verb)) return false;
  if (opensCue(verb, "giving"))
    return hasCue(after.slice(0, 12), "receipt") || !hasCue(before, "condition");
  // In "and surfaces its id" the verb is unknown, and its object tells.
  const givesReceipt =
    isThirdPerson(verb) && isWord(after[1], "its their") && hasCue(after.slice(2, 4), "receipt");
  return (
    opensCue(verb, "result") ||
    (givesReceipt && !isInRequest) ||
    (!isInRequest && !after[0]?.isContent && hasCue(after.slice(0, 5), "result"))
  );
};

/** "…, and should be called when", "… and returns its id whenever the user asks for one" */
const atOccasion: Turn = ({ before, joins, after }) => {
  if (joins.length === 0) {
    const tellsOfWish =
      isWord(after[0], "when whenever") &&
      hasCue(after.slice(1, 3), "person") &&
      hasCue(after.slice(2, 5), "wish");
    return tellsOfWish && before.length > 2 && hasCue(before, "result") && !recommends(before);
  }
  if (!isAffirmed(before) || !hasContent(before) || hasCue(before, "wish")) return false;
  return opensCue(predicateOf(after), "use") && hasCue(after, "condition") && !sendsAway(after);
};

/** "…, so it cannot be used again", "…, and ask first if it is unclear", "…, to be used when", "… this tool, which books it" */
const atAfterthought: Turn = ({ before, joins, after }) => {
  if (!isWord(joins[0], ",") || !isAffirmed(before)) return false;
  const [first, second] = after;
  if (isWord(first, "which"))
    return isWord(before.at(-1), "tool this one") && isThirdPerson(second);
  if (isWord(joins[1], "so"))
    return isThirdPerson(predicateOf(before)) && !isWord(first, "that") && !hasTool(after);
  if (isWord(joins[1], "and"))
    return isWord(first, "ask confirm") || (isWord(first, "it") && recommends(before));
  return (
    (isWord(first, "for") && isWord(second, "use when")) ||
    (isWord(first, "to") && isWord(second, "be"))
  );
};

/** "Use it to book, and use update_event to move" */
const atFirstTool: Turn = ({ before, joins, after }) => {
  const toolAt = after.findIndex(({ isTool }) => isTool);
  if (joins.length === 0 || toolAt < 0 || isWord(joins[0], "( :") || hasTool(before)) return false;
  if (
    awaitsMainClause(before) ||
    hasCue(before, "negation", "refusal") ||
    contentOf(before).length < 2
  )
    return false;
  const isWhole = opensCue(predicateOf(before), "use") || isThirdPerson(predicateOf(before));
  const startsAnew =
    toolAt === 0 ||
    opensWithSituation(after) ||
    (opensCue(after[0], "use") && toolAt < 3) ||
    isWord(after[0], "leaving");
  return joins.length > 1 || (isWhole && startsAnew);
};

/** "Use one_tool for a break and other_tool for leaving". "Use one_tool or other_tool" stays whole. */
const atNextTool: Turn = ({ before, joins, after }) => {
  const [lastAt, nextAt] = [
    before.findLastIndex(({ isTool }) => isTool),
    after.findIndex(({ isTool }) => isTool),
  ];
  if (joins.length === 0 || lastAt < 0 || nextAt < 0 || isWord(joins[0], "( :")) return false;
  const leadIn = after.slice(0, nextAt);
  const isInList = joins.length === 1 && isWord(joins[0], ",") && lastAt < before.length - 2;
  return (
    hasContent([...before.slice(lastAt), ...leadIn]) && !hasWord(leadIn, "and or") && !isInList
  );
};

/** "Unlike update_event, this makes a new one" */
const atThisTool: Turn = ({ before, joins, after }) =>
  isWord(joins[0], ",") &&
  hasTool(before) &&
  !hasTool(after) &&
  isWord(after[0], "this it") &&
  isThirdPerson(predicateOf(after)) &&
  (isWord(before[0], "unlike whereas while") || isWord(after[0], "this"));

const TURNS = [
  atBreak,
  atContrast,
  atNegation,
  atResult,
  atOccasion,
  atAfterthought,
  atFirstTool,
  atNextTool,
  atThisTool,
];

/** How far a turn is looked for, which keeps a very long sentence cheap. */
const SIGHT = 40;

const isLink = (term: Term): boolean => isWord(term, `${JOINS} ${BREAKS} but while which`);

/** The parts of a sentence that each say one thing. */
export function clausesOf(sentence: Term[]): Term[][] {
  const clauses: Term[][] = [];
  let clause: Term[] = [];
  for (const [place, term] of sentence.entries()) {
    const rest = sentence.slice(place, place + SIGHT);
    const joinCount = Math.max(
      0,
      rest.findIndex((each) => !isWord(each, JOINS)),
    );
    const seam = {
      before: clause.slice(-SIGHT),
      joins: rest.slice(0, joinCount),
      after: rest.slice(joinCount),
    };
    if (clause.length > 0 && !term.isQuoted && TURNS.some((turn) => turn(seam))) {
      clauses.push(clause);
      clause = [];
    }
    if (clause.length > 0 || !isLink(term)) clause.push(term);
  }
  return clause.length > 0 ? [...clauses, clause] : clauses;
}
