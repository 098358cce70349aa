import { hasCue, isCue, isWord, opensCue, type Term } from "./terms";

export const isAdverb = ({ text }: Term): boolean => /^[a-z]+[^p]ly$/.test(text);

export const isParticiple = ({ text }: Term): boolean =>
  /[^e]ed$|^(?:paid|repaid|sent|made|found|bought|held|written|taken|struck|chosen)$/.test(text);

/** As in "creates". It is how a sentence about the tool mostly opens. */
export const isThirdPerson = (term: Term | undefined): boolean => /[^s']s$/.test(term?.text ?? "");

/** "The", "their" or "the user's": a noun comes next. */
export const isDeterminer = (term: Term | undefined): boolean =>
  (isCue(term, "determiner") && !isWord(term, "this that which one")) ||
  (term !== undefined && term.text.endsWith("'s") && !isCue(term, "auxiliary"));

const comesBeforeVerb = (term: Term): boolean =>
  isWord(term, "it itself this tool function you i we the also always please just only") ||
  isAdverb(term) ||
  (term.cues.size === 1 && isCue(term, "auxiliary"));

/** The first word that is neither the tool as subject, an auxiliary nor an adverb. */
export const predicateOf = (terms: Term[]): Term | undefined =>
  terms.find((term, place) => {
    const isThisOne = isWord(term, "one") && isWord(terms[place - 1], "this");
    return opensCue(term, "result", "use") || !(comesBeforeVerb(term) || isThisOne);
  });

/** "If it exists" and "For old events" wait for the rest of their sentence. */
export const opensWithSituation = ([first]: Term[]): boolean =>
  opensCue(first, "condition") || isWord(first, "for to");

/** These may take the tool as their object. In "use emoji" and "runs a search" they take another. */
const TAKE_OBJECT = `use uses using call calls run runs pick picks choose select selects prefer
  apply applies trigger triggers fit fits serves best right`;

/** Whether the term at this place tells the model to pick the tool, or says what the tool suits. */
function recommendsAt(clause: Term[], place: number): boolean {
  const [before, term, after] = [clause[place - 1], clause[place], clause[place + 1]];
  if (!term || !opensCue(term, "use")) return false;
  const object = clause.slice(place + 1).find(({ continues }) => !continues);
  if (object?.isTool || (isWord(term, "purpose") && isWord(after, ":"))) return false;
  // "A chosen language"
  if (isDeterminer(before) && isParticiple(term)) return false;
  // "The amount that the rider chooses"
  if (
    isThirdPerson(term) &&
    (before?.isContent || isCue(before, "person")) &&
    !isWord(after, "for it")
  )
    return false;
  if (!isWord(term, TAKE_OBJECT) || after?.continues) return true;
  if (isWord(after, "it this me when whenever if for :")) return true;
  if (isWord(after, "to") && !isWord(before, "the a")) return true;
  const hasOtherObject =
    after?.isContent ||
    isWord(after, "a an up off out") ||
    (isWord(after, "the") && clause[place + 2]?.isContent);
  const isNoun = before?.isContent || isWord(before, "a one each per");
  return !hasOtherObject && !isNoun;
}

export const recommends = (clause: Term[]): boolean =>
  clause.some((_term, place) => recommendsAt(clause, place));

/** "If they only want to look please do not call" has no comma to end its condition. */
function resumesAt(clause: Term[], place: number): boolean {
  const [verb, object] = clause
    .slice(place + 1, place + 4)
    .filter((term) => !comesBeforeVerb(term) || isWord(term, "this it"));
  const isAboutTool = verb
    ? isWord(verb, "use call reach this")
    : !isWord(clause[place - 1], "was were is are has have");
  return opensCue(clause[place], "negation") && isAboutTool && !object?.isContent;
}

/** The terms of the main clause: those outside "when …", "that …" and quotations. */
export function mainOf(clause: Term[]): Term[] {
  let isInner = false;
  let hasCondition = false;
  return clause.filter((term, place) => {
    // The commas of "use it when they want A, B or C" do not end the condition.
    const isListComma = isWord(term, ",") && hasCondition && !opensWithSituation(clause);
    // "Questions about which is best are outside its scope"
    const isVerdict =
      !hasCondition && isWord(term, "is are") && opensCue(clause[place + 1], "refusal");
    if ((isWord(term, ", : ? )") && !isListComma) || isVerdict || resumesAt(clause, place))
      isInner = false;
    const isRelative = opensCue(term, "relative") || isWord(term, "they he she");
    if (isRelative && place > 0 && !isWord(clause[place - 1], "for at")) isInner = true;
    if (opensCue(term, "condition", "aside")) isInner = true;
    hasCondition ||= opensCue(term, "condition");
    return !isInner && !term.isQuoted;
  });
}

/** Where someone's wish is told, as in "the user asks". "Tells you the id" is none. */
export function wishPlaceIn(clause: Term[]): number {
  return clause.findIndex((term, place) => {
    if (!opensCue(term, "wish") || isWord(clause[place - 1], "the a")) return false;
    const before = clause.slice(0, place);
    return hasCue(before, "person") || (hasCue(before, "condition") && !isCue(term, "giving"));
  });
}

const QUESTION_WORD = /^(?:what|what's|when|where|which|who|how|whether)$/;
const QUESTION_VERB = /^(?:is|am|are|do|does|did|has|have|will)$/;

export const opensQuestion = (term: Term | undefined): boolean =>
  QUESTION_WORD.test(term?.text ?? "") || QUESTION_VERB.test(term?.text ?? "");

/** A quoted "What is on today?" asks for something to be told, as "asks whether" and "wants to know how" do. */
export const asksQuestion = (terms: Term[]): boolean =>
  terms.some((term, place) => {
    const before = terms[place - 1];
    if (term.isQuoted) return !before?.isQuoted && opensQuestion(term);
    const wantsToKnow = isWord(before, "know see") && isWord(terms[place - 2], "to want wants");
    return (
      (QUESTION_WORD.test(term.text) || term.text === "if") &&
      (wantsToKnow || ["ask", "wonder"].includes(before?.root ?? ""))
    );
  });
