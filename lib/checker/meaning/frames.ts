import { has, mainOf, predicateOf, recommends } from "./grammar";
import { hasCue, isContent, isWord, opensCue, type Term } from "./terms";
import type { World } from "./world";

/**
 * `does` tells what the tool does, or else is a remark. `returns` tells what comes back.
 * `use` sends requests to the tool, and `avoid` sends them away.
 */
export type Frame = "does" | "returns" | "use" | "avoid";

/** Some words of a clause, and the frame in which they stand. */
export type Framed = {
  frame: Frame;
  terms: Term[];
  /** The frame is said outright. A faint one can support a check, but never fails one. */
  isPlain: boolean;
  /** For `returns`: it says that this does not come back. */
  isDenied?: boolean;
  /** For `avoid`: the tools that it sends requests to. */
  tools?: string[];
};

/** Where someone's wish is told, as in "the user asks". "Tells you the id" is none. */
function wishPlaceIn(clause: Term[]): number {
  return clause.findIndex((term, place) => {
    const before = clause.slice(0, place);
    const isOfPerson =
      has(before, "person") || (has(before, "condition") && !hasCue(term, "giving"));
    return opensCue(term, "wish") && isOfPerson && !isWord(before.at(-1), "the", "a");
  });
}

/** In "a return flight" the word is no cue. In "the return value" it is. */
const isNounAt = (clause: Term[], place: number): boolean =>
  isWord(clause[place], "return") &&
  isWord(clause[place - 1], "a", "the", "or", "their", "new", "later", "of") &&
  !isWord(clause[place + 1], "value", "is");

function asResult(clause: Term[], world: World): Framed | undefined {
  const wishAt = wishPlaceIn(clause);
  const cueAt = (cue: "result" | "giving"): number =>
    clause.findIndex((term, place) => {
      const before = clause.slice(0, place);
      const isInRequest =
        (wishAt >= 0 && place > wishAt) ||
        (recommends(before) &&
          (before.some((each) => hasCue(each, "condition") || isWord(each, "for", "to")) ||
            isWord(before.at(-1), "in")));
      const isInCondition =
        cue === "giving" &&
        isWord(before.at(-1), "is", "are") &&
        (has(before, "condition") || isWord(before[0], "unless"));
      return opensCue(term, cue) && !isInRequest && !isInCondition && !isNounAt(clause, place);
    });
  const isPlain = cueAt("result") >= 0;
  const at = isPlain ? cueAt("result") : cueAt("giving");
  const namesResult =
    has(clause, "receipt") ||
    clause.some(
      (term) => isWord(term, "number", "code") || (isContent(term) && world.results.has(term.root)),
    );
  const onlyNamesReceipt = at < 0 && has(clause, "receipt") && wishAt < 0 && !recommends(clause);
  if (!isPlain && !(at >= 0 && namesResult) && !onlyNamesReceipt) return undefined;
  const after = clause.slice(at + 1).find((term) => !term.continues);
  const isDenied =
    has(clause.slice(Math.max(0, at - 3), Math.max(0, at)), "negation") ||
    (at >= 0 && isWord(after, "no", "neither")) ||
    (isWord(after, "is") && isWord(clause[at + 2], "not"));
  const cue = at < 0 ? [] : clause.slice(at, after && clause.indexOf(after));
  const terms = clause.filter((term) => !cue.includes(term));
  return {
    frame: "returns",
    terms,
    isPlain,
    isDenied: isDenied && !has(clause.slice(at), "restriction"),
  };
}

/** In "after find_booking" and "an id to pass to send_invite" the other tool is a step, not an alternative. */
function alternativesIn(clause: Term[]): Term[] {
  const turnsAway = has(clause, "negation", "redirection", "refusal");
  const isFirstStep = clause.some((term) => isWord(term, "first", "beforehand")) && !turnsAway;
  return clause.filter((term, place) => {
    const before = clause.slice(0, place);
    const follows = before
      .slice(-3)
      .some((each) => isWord(each, "after", "from", "once", "following", "before") && !turnsAway);
    const isPassedOver = before
      .slice(-3)
      .some((each) => hasCue(each, "contrast") && !isWord(each, "unlike"));
    const takesResult =
      has(before, "receipt") &&
      !has(before, "condition") &&
      !turnsAway &&
      (has(before, "result") ||
        (before.slice(-4).some((each) => isWord(each, "to", "for", "with", "by", "in")) &&
          has(before, "giving")));
    return term.isTool && !isFirstStep && !follows && !isPassedOver && !takesResult;
  });
}

const namesKindOfTool = (clause: Term[], { job, vocabulary }: World): boolean =>
  clause.some((term, place) => {
    const sense = vocabulary.senses.at([term.root], 0)?.value;
    const isOwn = sense?.asVerb.has(job) || sense?.isThing;
    return (
      isWord(clause[place + 1], "tool", "tools", "function", "endpoint") &&
      isContent(term) &&
      !isOwn &&
      clause
        .slice(Math.max(0, place - 4), place)
        .some((each) => isWord(each, "use", "to", "by", "call", "through", "via"))
    );
  });

function turnsAway(main: Term[], place: number): boolean {
  const term = main[place];
  // "No fee is charged" is about the fee.
  if (
    isWord(term, "no") &&
    (place > 0 || has(main, "auxiliary") || has(main, "lack")) &&
    !main[place + 1]?.continues &&
    main[place + 1] &&
    isContent(main[place + 1] as Term)
  )
    return false;
  if (!opensCue(term, "refusal"))
    return (
      opensCue(term, "negation") ||
      (place === 0 && (opensCue(term, "contrast") || isWord(term, "unless")))
    );
  // "The wrong item" and "asks to skip" are about the user's affairs.
  return (
    !isWord(main[place - 1], "to", "the", "a", "for") ||
    isWord(main[place + 1], "tool", "moment", "choice", "one", "time", "call")
  );
}

function asAvoidance(clause: Term[], world: World): Framed | undefined {
  const main = mainOf(clause);
  const tools = alternativesIn(clause).map(({ text }) => text);
  const redirects = tools.length > 0 || namesKindOfTool(clause, world) || has(main, "redirection");
  if (!redirects && !main.some((_term, place) => turnsAway(main, place))) return undefined;
  const isFraming = (term: Term): boolean =>
    isWord(term, "unless") ||
    (main.includes(term) && hasCue(term, "negation", "refusal", "redirection", "contrast"));
  const isAboutUse =
    recommends(clause) ||
    has(main, "refusal") ||
    wishPlaceIn(clause) >= 0 ||
    main.some(
      (term, place) =>
        isWord(term, "for") && has(main.slice(Math.max(0, place - 3), place), "negation"),
    ) ||
    (isWord(clause[0], "not", "never") && !isContent((clause[1] as Term) ?? clause[0]));
  return {
    frame: "avoid",
    terms: clause.filter((term) => !isFraming(term)),
    tools,
    isPlain: redirects || isAboutUse,
  };
}

/** "When the user asks for a slot, this books it" has its situation first. */
function aroundCondition(
  clause: Term[],
  conditionAt: number,
): { situation: Term[]; action: Term[] } {
  const commas = clause.flatMap((term, place) =>
    conditionAt === 0 && isWord(term, ",", ":") ? [place] : [],
  );
  const opensAction = (place: number): boolean =>
    isWord(clause[place + 1], "this", "it", "then", "that", "that's", "you", "please") ||
    opensCue(clause[place + 1], "use");
  const commaAt = commas.find(opensAction) ?? commas.findLast((place) => place > 3);
  return commaAt === undefined
    ? { situation: clause.slice(conditionAt), action: clause.slice(0, conditionAt) }
    : { situation: clause.slice(0, commaAt), action: clause.slice(commaAt + 1) };
}

/** As in "this relays them as a text". */
const tellsOfTool = ([subject, verb]: Term[]): boolean =>
  isWord(subject, "this", "it") && verb !== undefined && isContent(verb) && verb.text.endsWith("s");

/** A clause that sends nothing away may tell what the tool does, when to use it, or both. */
function asAffirmation(clause: Term[]): Framed[] {
  const main = mainOf(clause);
  const conditionAt = clause.findIndex((term) => opensCue(term, "condition"));
  const wishAt = wishPlaceIn(clause);
  const opensWithRequest = main
    .slice(0, 3)
    .some(
      (term, place) => opensCue(term, "request") && !(place === 0 && isContent(main[1] ?? term)),
    );
  const isAboutRequests =
    isWord(clause[0], "for") || opensWithRequest || Boolean(clause[0]?.isQuoted);
  if (conditionAt < 0) {
    const isPlain = recommends(main) || isAboutRequests || (wishAt >= 0 && wishAt < 4);
    const hasTrace =
      wishAt >= 0 ||
      has(clause, "request") ||
      recommends(clause) ||
      clause.some(({ isQuoted }) => isQuoted);
    return [
      { frame: "does", terms: clause, isPlain: !isPlain },
      ...(isPlain || hasTrace ? [{ frame: "use" as const, terms: clause, isPlain }] : []),
    ];
  }
  // "Ask first if the date is unclear" is advice on how to call it.
  if (isWord(predicateOf(clause), "ask", "confirm", "check", "tell") && !recommends(main))
    return [];
  const { situation, action } = aroundCondition(clause, conditionAt);
  const isRecommended =
    recommends(action) ||
    recommends(main) ||
    isAboutRequests ||
    (conditionAt === 0 && recommends(clause));
  const hasPurpose =
    recommends(action) &&
    conditionAt > 0 &&
    action.some((term, place) => isWord(term, "to", "for") && action.slice(place).some(isContent));
  const isOccasion = has(situation, "person") || wishAt >= 0 || action.length === 0;
  return [
    ...(action.some(isContent)
      ? [
          {
            frame: "does" as const,
            terms: action,
            isPlain:
              (!recommends(action) || tellsOfTool(action)) && (conditionAt > 0 || isOccasion),
          },
        ]
      : []),
    {
      frame: "use",
      terms:
        hasPurpose ||
        (!situation.some((term) => isContent(term) || isWord(term, "one")) && recommends(situation))
          ? clause
          : situation,
      isPlain: Boolean(isRecommended || isOccasion),
    },
  ];
}

/** Everything that one clause says. */
export function framesOf(clause: Term[], world: World): Framed[] {
  const [result, avoidance] = [asResult(clause, world), asAvoidance(clause, world)];
  if (
    result?.isPlain &&
    !avoidance?.tools?.length &&
    !(avoidance?.isPlain && !result.isDenied && !opensCue(predicateOf(clause), "result"))
  )
    return result.isDenied ? [result] : [result, { frame: "does", terms: clause, isPlain: false }];
  // "Once it is saved you will see its id" is no occasion for a call.
  const isOnlyOutcome = (each: Framed): boolean =>
    each.frame === "use" && result !== undefined && wishPlaceIn(clause) < 0;
  if (!avoidance)
    return [
      ...asAffirmation(clause).map((each) =>
        isOnlyOutcome(each) ? { ...each, isPlain: false } : each,
      ),
      ...(result ? [result] : []),
    ];
  if (avoidance.isPlain) return [avoidance];
  // "Cancels the stay and tells the hotel not to wait" still says what the tool does.
  const affirmed = clause.slice(
    0,
    clause.findIndex((term) => opensCue(term, "negation")),
  );
  const opensWithAction =
    /^[a-z]+[^s]s$/.test(predicateOf(clause)?.text ?? "") && affirmed.filter(isContent).length > 2;
  return [
    ...(opensWithAction ? asAffirmation(affirmed) : [avoidance]),
    ...(result ? [result] : []),
  ];
}
