import { normalise } from "../prose/normalise";
import { amountsTo, MINUTES_IN, QUANTITY, unitIn, withDigits } from "../prose/quantities";
import { statedQuantity } from "../prose/stated-default";
import { unitOf } from "../prose/temporal";
import { anyOf, pattern } from "../prose/words";
import { isNumeric, keywordOf, type Parameter } from "../schema/parameters";
import { code, quote } from "../wording";
import { eachParameter, type Problem, type Rule } from "./rule";

const LOWER = pattern`${anyOf("at least, minimum(?: of| is)?, min\\.?, no (?:less|fewer|shorter) than")}:? ${QUANTITY}`;
const UPPER = pattern`${anyOf("at most, up to, maximum(?: of| is)?, max\\.?, (?:no|not|never) (?:more|longer) than, capped at, limited to, not exceed")}:? ${QUANTITY}`;
const RANGE =
  /(?:\bbetween |\bfrom |[,(:] ?)(\d+(?:\.\d+)?) ?([a-z]+ )??(?:and|to|-|–) ?(\d+(?:\.\d+)?)(?![\d:-])(?: ([a-z]+))?/;

/** "If omitted, at most 5 come back" and "up to 5 by default" give the default, not a limit. */
const LIMIT_OF_DEFAULT =
  /\b(?:(?:if|when) (?:it is )?(?:omitted|left out|not (?:given|set|provided))|without it|by default|defaults? to),? (?:\w+ ){0,3}?(?:at most|up to|at least) \d+|\b(?:at most|up to|at least) \d+ (?:\w+ ){0,3}?(?:by default|(?:if|when) (?:it is )?(?:omitted|left out))/g;

/** In "a minimum 24 hour volume" the hours say which volume. */
const PERIOD_AS_ADJECTIVE =
  /(?<=\b(?:minimum|maximum|min|max) )\d+[ -]?(?:h|hr|d|minute|hour|day|week|month|year) (?!(?:or|and|per|slots?|blocks?|steps?|notice|duration|gap|long)\b)(?=[a-z])/g;

type Stated = { amount?: string; word?: string };

function boundKeywords(parameter: Parameter): [string, string] {
  if (isNumeric(parameter)) return ["minimum", "maximum"];
  return parameter.types.includes("array") ? ["minItems", "maxItems"] : ["minLength", "maxLength"];
}

function statedBounds(description: string): [Stated, Stated] {
  const text = withDigits(normalise(description))
    .replace(/\b(?:e\.g\.|for example),? (?:at most|up to|at least) \d+/g, "")
    .replace(LIMIT_OF_DEFAULT, "")
    .replace(PERIOD_AS_ADJECTIVE, "");
  const [lower, upper, range] = [LOWER.exec(text), UPPER.exec(text), RANGE.exec(text)];
  return [
    lower
      ? { amount: lower[1], word: lower[2] }
      : { amount: range?.[1], word: range?.[2]?.trim() ?? range?.[4] },
    upper ? { amount: upper[1], word: upper[2] } : { amount: range?.[3], word: range?.[4] },
  ];
}

function numberAt(parameter: Parameter, keyword: string): number | undefined {
  const value = keywordOf(parameter, keyword)?.value;
  return typeof value === "number" ? value : undefined;
}

function disagreesWithProse(
  parameter: Parameter,
  keyword: string,
  { amount, word }: Stated,
): boolean {
  const bound = numberAt(parameter, keyword);
  if (amount === undefined || bound === undefined) return false;
  if (keyword.endsWith("Length")) return /^char/.test(word ?? "") && Number(amount) !== bound;
  if (keyword.endsWith("Items")) {
    const countsItems = !unitIn(word ?? "") && !/^(?:char|letter|word|byte)/.test(word ?? "");
    return countsItems && Number(amount) !== bound;
  }
  return !amountsTo(amount, word, bound, unitOf(parameter));
}

/** A default, in words or as a keyword, outside bounds that are only in the other form. */
function defaultOutOfBounds(parameter: Parameter, stated: [Stated, Stated]): boolean {
  const unit = unitOf(parameter);
  const inOwnUnit = ({ amount, word }: Stated = {}): number | undefined => {
    const written = unitIn(word ?? "");
    if (amount === undefined || (written && !unit)) return undefined;
    return Number(amount) * (written && unit ? MINUTES_IN[written] / MINUTES_IN[unit] : 1);
  };
  const [keyword, words] = [
    numberAt(parameter, "default"),
    inOwnUnit(statedQuantity(parameter.description)),
  ];
  const isOutside = (value?: number, low = -Infinity, high = Infinity): boolean =>
    value !== undefined && (value < low || value > high);
  return (
    isOutside(keyword ?? words, inOwnUnit(stated[0]), inOwnUnit(stated[1])) ||
    (keyword === undefined &&
      isOutside(words, numberAt(parameter, "minimum"), numberAt(parameter, "maximum")))
  );
}

function check(parameter: Parameter): Problem | undefined {
  const [name, words] = [code(parameter.path), quote(parameter.description)];
  const [low, high] = boundKeywords(parameter);
  const pointerTo = (keyword: string): string =>
    keywordOf(parameter, keyword)?.pointer ?? parameter.pointer;
  if ((numberAt(parameter, low) ?? -Infinity) > (numberAt(parameter, high) ?? Infinity)) {
    return {
      pointer: pointerTo(low),
      message: `The ${code(low)} of ${name} is above its ${code(high)}, so every value is refused. Swap them.`,
    };
  }
  const stated = statedBounds(parameter.description);
  const keyword = [low, high].find((each, side) =>
    disagreesWithProse(parameter, each, stated[side] ?? {}),
  );
  if (keyword) {
    const message = `The ${code(keyword)} of ${name} is ${numberAt(parameter, keyword)}, but ${words} gives another limit. A model cannot know which to believe. Make them agree.`;
    return { pointer: pointerTo(keyword), message };
  }
  if (!isNumeric(parameter) || !defaultOutOfBounds(parameter, stated)) return undefined;
  return {
    pointer: pointerTo("description"),
    message: `The default of ${name} is outside its own limits: ${words} Change the default or the limits.`,
  };
}

export const boundsMismatch: Rule = {
  id: "bounds-mismatch",
  severity: "warning",
  readsProse: true,
  check: eachParameter(check),
};
