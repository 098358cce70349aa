import { capitalize } from "es-toolkit";
import { affirmedPart } from "../prose/asides";
import { listedValues } from "../prose/listed-values";
import { normalise } from "../prose/normalise";
import { anyOf, contentStems, spaced, stemsOf, wordsOf } from "../prose/words";
import { descriptionPointer, type Parameter } from "../schema/parameters";
import { code, quote } from "../wording";
import { eachParameter, type Rule } from "./rule";

const OFFERED =
  /\b(?:pass|use|send|choose|pick|set(?: it| this)? to|defaults? (?:to|is)|default:|e\.g\.,?) ["']([^"']{1,30})["']|\bdefault(?:s to| is|:) ([\w-]+)(?:[.;,)]|$| if| when| unless)/g;

/** Without quotes, as in "Use rush for urgent orders" and "Use full or summary". */
const OFFERED_BARE =
  /(?:^|[.;] )(?:pass|use|send|choose|pick) ([a-z][\w-]+) (?:for\b|or [\w-]+(?=[.;]|$))/g;

/** In "xml for accounting software and pdf for people" the software is no value. */
const PURPOSE = / for (?:(?!and |or )[a-z]+ ){1,3}(?=and |or )/g;

/** Of a language, a country or a currency. */
const CODE = /^[a-z]{2,3}(?:[-_][a-z]{2,4})?$/i;

const CODED = anyOf("currenc*, lang, language*, locale*, countr*, iso");

/** "Dollars" and "yen" are words, and "ES" is a code. */
const isWrittenAsWord = (word: string, description: string): boolean =>
  /^[a-z]{4,}$|^(?:yen|won)$/.test(word) && !description.includes(word.toUpperCase());

function strayValue(parameter: Parameter): string | undefined {
  const choices = (parameter.choices ?? []).map((choice) =>
    stemsOf(spaced(String(choice))).join(" "),
  );
  const isChoice = (value: string): boolean => {
    const stems = stemsOf(spaced(value)).join(" ");
    return (
      value === "null" ||
      parameter.choices?.some((choice) => String(choice).toLowerCase() === value) ||
      choices.some((choice) => ` ${choice} `.includes(` ${stems} `) || stems.startsWith(choice))
    );
  };
  // In "Defaults to Welsh" beside the codes `cy` and `en`, a name stands for its code.
  const areCodes = parameter.choices?.every((choice) => CODE.test(String(choice)));
  // Words such as `asc` and `GET` look like codes too, so a name in lower case needs a surer sign.
  const areSurelyCodes = CODED.test(
    normalise(`${spaced(parameter.name)} ${parameter.description}`),
  );
  const namesACode = (word: string): boolean =>
    Boolean(areCodes) &&
    ((/^[a-z]{5,}$/.test(word) && parameter.description.includes(capitalize(word))) ||
      (Boolean(areSurelyCodes) && isWrittenAsWord(word, parameter.description)));
  const text = normalise(affirmedPart(parameter.description));
  const offered = [
    ...[...text.matchAll(OFFERED)].flatMap(
      ([, quoted, bare = ""]) => quoted ?? (namesACode(bare) ? [] : bare),
    ),
    ...[...text.matchAll(OFFERED_BARE)].flatMap(([, bare = ""]) =>
      contentStems(bare).length > 0 && !namesACode(bare) && bare !== "none" ? bare : [],
    ),
  ];
  const listed = listedValues(text.replace(PURPOSE, ";")).flatMap(({ values, isAllSaid }) => {
    const known = values.filter(isChoice);
    if (known.length >= 2 && known.length >= values.length / 2) return values;
    // A list that is a sentence by itself can only be of the values, unless they are codes or numbers.
    const areWords =
      !areCodes && parameter.choices?.every((choice) => /^[a-z]/i.test(String(choice)));
    const isOfValues = known.length > 0 || /\b(?:one of|either|choose|pick)\b/.test(text);
    return isAllSaid && areWords && isOfValues ? values : [];
  });
  const isWord = (value: string): boolean =>
    !/^(?:omit\w*|default\w*|leave|otherwise|use|nothing|empty|etc)$/.test(value);
  // The ends of a list may be phrases, as "whole" and "loads" are part of "whole pallets" and "pallet loads".
  const phrases = text.split(/[,;:.()/|]|\b(?:and|or|for|to|if|when)\b/).map(wordsOf);
  const qualifiesAChoice = (value: string): boolean =>
    phrases.some((words) => words.includes(value) && words.some(isChoice));
  return [...offered, ...listed.filter((value) => !qualifiesAChoice(value))].find(
    (value) => isWord(value) && !isChoice(value),
  );
}

export const enumMismatch: Rule = {
  id: "enum-mismatch",
  severity: "warning",
  readsProse: true,
  check: eachParameter((parameter) => {
    const stray = parameter.choices && strayValue(parameter);
    if (!stray) return undefined;
    return {
      pointer: descriptionPointer(parameter),
      message: `${quote(parameter.description)} offers ${code(stray)}, which the \`enum\` of ${code(parameter.path)} does not have, so a call that follows the words is refused. Add it, or stop offering it.`,
    };
  }),
};
