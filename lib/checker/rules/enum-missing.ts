import { escapeRegExp } from "es-toolkit";
import { listedValues } from "../prose/listed-values";
import { normalise } from "../prose/normalise";
import { temporalKind } from "../prose/temporal";
import { anyOf, spaced } from "../prose/words";
import {
  hasFields,
  holdsObjects,
  descriptionPointer,
  isNumeric,
  keywordOf,
  type Parameter,
} from "../schema/parameters";
import { code, listOf } from "../wording";
import { meantKeyword } from "./keyword-unknown";
import { eachParameter, type Rule } from "./rule";

const CATEGORY_NAME =
  anyOf(`type, kind, category, mode, status, state, level, priority, importance, urgency, visibility, privacy,
  sensitivity, colou?r, freq*, recur*, repeat*, repetition, cadence, method, channel, unit, role, availability, show as, transparency,
  platform, provider, format, sort, order, size, tier, access`);

/** Words that hardly occur except as one of a fixed set. */
const STOCK_VALUE =
  anyOf(`daily, weekly, monthly, yearly, low, medium, high, public, private, busy, free, tentative, confirmed,
  celsius, fahrenheit, asc, desc, mon, tue, wed, monday, tuesday, wednesday`);

export const OPEN_ENDED = anyOf(
  "rrule, rfc ?5545, cron, ical*, hex, rgba?, hsla?, freq=*, iana, free[- ]?(?:text|form), any text, own words",
);

/** The list is then of sorts of value, or of parts that one value may combine. */
const FREE_TEXT_NAME = anyOf("name$, label$, title$, text$, query$, path$, id$, url$, fields$");
const COMBINES = anyOf(
  "separated, delimited, combin*, custom, any other, or an? (?:valid|specific)",
);
const VARIES = anyOf("e\\.g, depend*, var(?:y|ies), per[- ](?:project|account|team|workspace)");
const JSON_TYPE = /^(?:string|number|integer|boolean|object|array|null)$/i;
const LONGEST_PLAIN_LIST = 15;

/** A bare word with another after it, as in "a file, folder or web address", may be no value. */
const isPartOfPhrase = (value: string, { description }: Parameter): boolean =>
  new RegExp(
    String.raw`(?:,| or| and) ${escapeRegExp(value)} (?!(?:or|and|only|for|if|when|to|by|in)\b)[a-z]`,
  ).test(description);

/** Whether an `enum` would be wrong or would change little. */
function managesWithout(parameter: Parameter, values: string[]): boolean {
  const fallback = keywordOf(parameter, "default")?.value;
  return (
    // A model that is unsure leaves it out, and otherwise copies a value from the words.
    !parameter.isRequired ||
    // The list is then not of all the values.
    (typeof fallback === "string" && !values.includes(fallback)) ||
    // A label with a short code after it leaves open which of the two is sent.
    values.every((value) =>
      new RegExp(`${escapeRegExp(value)} \\(\\w{1,4}\\)`).test(parameter.description),
    ) ||
    keywordOf(parameter, "pattern") !== undefined ||
    values.length > LONGEST_PLAIN_LIST ||
    values.some((value) => isPartOfPhrase(value, parameter)) ||
    FREE_TEXT_NAME.test(spaced(parameter.name)) ||
    // A model copies a number from a legend, and cannot misspell it.
    isNumeric(parameter) ||
    [COMBINES, VARIES].some((each) => each.test(normalise(parameter.description)))
  );
}

/** The words that the description of an object lists are its fields. */
const describesAnObject = ({ variants }: Parameter): boolean =>
  variants.find(({ schema }) => schema.description)?.schema.type === "object";

/** In "grouped fields or aggregate functions" the two words beside "or" are parts of phrases. */
const isCutFromPhrases = ([first = "", last = "", ...more]: string[], text: string): boolean =>
  more.length === 0 &&
  // Compiling the pattern is slow, and most descriptions have no such pair.
  [" or ", "/"].some((joint) => text.includes(first + joint + last)) &&
  new RegExp(
    String.raw`\w ${escapeRegExp(first)}(?: or |/)${escapeRegExp(last)} (?!(?:only|for|if|when|to|and|by|in)\b)[a-z]`,
  ).test(text);

function fixedValues(parameter: Parameter): string[] | undefined {
  const alternatives = /^\^?\(?(?:\?:)?([\w -]+(?:\|[\w -]+)+)\)?\$?$/.exec(
    String(keywordOf(parameter, "pattern")?.value),
  );
  if (alternatives?.[1]) return alternatives[1].split("|");
  const text = normalise(parameter.description);
  if (OPEN_ENDED.test(text)) return undefined;

  const examples = keywordOf(parameter, "examples")?.value;
  if (Array.isArray(examples) && /\b(?:one|which) of the\b|\bsupported\b/.test(text))
    return examples.map(String);

  const isCategory = CATEGORY_NAME.test(spaced(parameter.name));
  if (isNumeric(parameter)) {
    const codes = [...text.matchAll(/\b(\d+) ?(?:=|for|is|means|\() ?[a-z]/g)].map(
      (match) => match[1] ?? "",
    );
    const isBounded = keywordOf(parameter, "maximum") !== undefined;
    if (isCategory && !temporalKind(parameter) && codes.length > 2 && !isBounded) return codes;
  }
  // In "Post (p), email (e) or text (t). Accepted values: p, e, t" the first list is only of labels.
  return listedValues(parameter.description)
    .toSorted((a, b) => Number(b.isClosed) - Number(a.isClosed))
    .find(({ values, isClosed, isOpen, isSetOut }) => {
      if (isCutFromPhrases(values, text)) return false;
      if (isNumeric(parameter))
        return isClosed && values.length > 2 && values.every((value) => /^\d+$/.test(value));
      if (values.filter((value) => STOCK_VALUE.test(value)).length >= 2)
        return isCategory || !isOpen;
      if (
        isSetOut &&
        values.length > 2 &&
        values.every((value) => /^(?!yy|mm$|dd$|hh$)[a-z]/.test(value))
      )
        return true;
      if (temporalKind(parameter)) return false;
      return isCategory
        ? !isOpen && (isClosed || values.length > 2)
        : isClosed && values.length > 2;
    })
    ?.values.map((value) => asWritten(value, parameter.description));
}

/** Values are found in normalised text, and an enum must have them as they were written. */
function asWritten(value: string, description: string): string {
  const letters = escapeRegExp(value).replaceAll("_", "_?");
  return new RegExp(`\\b${letters}\\b`, "i").exec(description)?.[0] ?? value;
}

export const enumMissing: Rule = {
  id: "enum-missing",
  severity: "warning",
  readsProse: true,
  check: eachParameter((parameter, { parameters }) => {
    if (
      parameter.choices ||
      hasFields(parameter, parameters) ||
      holdsObjects(parameter) ||
      describesAnObject(parameter) ||
      parameter.types.includes("boolean")
    )
      return undefined;
    const name = code(parameter.path);
    const invented = Object.keys(parameter.variants[0]?.schema ?? {}).find(
      (key) => meantKeyword(key) === "enum",
    );
    if (invented) {
      return {
        pointer: parameter.pointer,
        message: `${name} lists its values under ${code(invented)}, which validators ignore. Call it \`enum\`.`,
      };
    }
    const values = fixedValues(parameter);
    const namesParameters = values?.every((value) =>
      parameters.some((each) => each.name === value),
    );
    // A parameter that takes anything often lists the types that it means.
    const namesTypes =
      parameter.types.length === 0 && values?.every((value) => JSON_TYPE.test(value));
    if (!values || namesParameters || namesTypes) return undefined;
    const message = `${name} takes a fixed set of values (${listOf(values.map(code), "or")}) but has no \`enum\`, so a misspelled or invented value passes validation and reaches your code. List them in an \`enum\`.`;
    const isMinor = managesWithout(parameter, values);
    return { pointer: descriptionPointer(parameter), message, isMinor };
  }),
};
