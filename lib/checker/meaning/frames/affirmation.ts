import { isThirdPerson, mainOf, predicateOf, recommends, wishPlaceIn } from "../grammar";
import { hasContent, hasCue, hasWord, isCue, isWord, opensCue, type Term } from "../terms";
import type { Framed } from "./framed";

/** "For new bookings", "Requests to book …" or a quoted request. "Requests a refund" is what a tool does. */
function opensWithRequest(clause: Term[]): boolean {
  const [first, second] = clause;
  if (isWord(first, "for") || (isWord(first, "only") && isWord(second, "for")) || first?.isQuoted)
    return true;
  const isVerb = second?.isContent || isWord(second, "a an the");
  return hasCue(clause.slice(1, 3), "request") || (opensCue(first, "request") && !isVerb);
}

function withoutCondition(clause: Term[]): Framed[] {
  const wishAt = wishPlaceIn(clause);
  const isAboutUse =
    recommends(mainOf(clause)) || opensWithRequest(clause) || (wishAt >= 0 && wishAt < 4);
  const hasTrace =
    wishAt >= 0 ||
    hasCue(clause, "request") ||
    recommends(clause) ||
    clause.some(({ isQuoted }) => isQuoted);
  const opensWithAction =
    Boolean(clause[0]?.isContent) &&
    isThirdPerson(clause[0]) &&
    clause[1]?.cues.has("determiner") === true;
  const does: Framed = { frame: "does", terms: clause, isPlain: !isAboutUse || opensWithAction };
  return isAboutUse || hasTrace
    ? [does, { frame: "use", terms: clause, isPlain: isAboutUse }]
    : [does];
}

/** "When the user asks for a slot, this books it" has its situation first. */
function aroundCondition(
  clause: Term[],
  conditionAt: number,
): Record<"situation" | "action", Term[]> {
  const commas =
    conditionAt > 0 ? [] : [...clause.keys()].filter((place) => isWord(clause[place], ", :"));
  const opensAction = (place: number): boolean =>
    isWord(clause[place + 1], "this it then that that's you please") ||
    opensCue(clause[place + 1], "use");
  const commaAt = commas.find(opensAction) ?? commas.findLast((place) => place > 3);
  return commaAt === undefined
    ? { situation: clause.slice(conditionAt), action: clause.slice(0, conditionAt) }
    : { situation: clause.slice(0, commaAt), action: clause.slice(commaAt + 1) };
}

function withCondition(clause: Term[], conditionAt: number): Framed[] {
  const { situation, action } = aroundCondition(clause, conditionAt);
  const isRecommended =
    recommends(conditionAt === 0 ? clause : mainOf(clause)) || opensWithRequest(clause);
  // "Ask first if the date is unclear" is advice on how to call it.
  if (!isRecommended && isWord(predicateOf(clause), "ask confirm check tell")) return [];
  const isOccasion = hasCue(situation, "person") || wishPlaceIn(clause) >= 0 || action.length === 0;
  // "Use it for bookings when …" and "A request to book is the moment for it" say it outside the condition.
  const hasPurpose =
    conditionAt > 0 && recommends(action) && hasWord(action, "to for") && hasContent(action);
  const isInAction =
    hasPurpose ||
    (!hasContent(situation) &&
      !hasWord(situation, "one") &&
      hasContent(action) &&
      !isThirdPerson(predicateOf(action)));
  const use: Framed = {
    frame: "use",
    terms: isInAction ? clause : situation,
    isPlain:
      isRecommended || (isOccasion && !isWord(situation[0], "where")) || wishPlaceIn(clause) >= 0,
  };
  if (!hasContent(action)) return [use];
  const [subject, verb] = action;
  const tellsOfTool =
    !recommends(action) || (isWord(subject, "this it") && verb?.isContent && isThirdPerson(verb));
  return [
    {
      frame: "does",
      terms: action,
      isPlain: Boolean(tellsOfTool) && (conditionAt > 0 || isOccasion),
    },
    use,
  ];
}

/** A clause that sends nothing away may tell what the tool does, when to use it, or both. */
export function asAffirmation(clause: Term[]): Framed[] {
  const verb = predicateOf(clause);
  // In "finds out where it is" and "checks if it is open" the condition is what the tool tells.
  const isObject = (place: number): boolean =>
    isThirdPerson(verb) &&
    !opensCue(verb, "use") &&
    isWord(clause[place], "where when if") &&
    (clause[place - 1] === verb ||
      (clause[place - 2] === verb && isWord(clause[place - 1], "out you up")) ||
      (clause[place - 3] === verb &&
        isWord(verb, "tells shows") &&
        isCue(clause[place - 1], "person")));
  const conditionAt = clause.findIndex(
    (term, place) => opensCue(term, "condition") && !isObject(place),
  );
  return conditionAt < 0 ? withoutCondition(clause) : withCondition(clause, conditionAt);
}
