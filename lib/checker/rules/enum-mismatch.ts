import { capitalize } from "es-toolkit";
import { listedValues } from "../prose/listed-values";
import { normalise } from "../prose/normalise";
import { anyOf, spaced, stemsOf } from "../prose/words";
import { descriptionPointer, type Parameter } from "../schema/parameters";
import { code, quote } from "../wording";
import { eachParameter, type Rule } from "./rule";

const OFFERED =
  /\b(?:pass|use|send|choose|pick|set(?: it| this)? to|defaults? (?:to|is)|default:|e\.g\.,?) ["']([^"']{1,30})["']|\bdefault(?:s to| is|:) ([\w-]+)(?:[.;,)]|$| if| when| unless)/g;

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
  const offered = [...normalise(parameter.description).matchAll(OFFERED)].flatMap(
    ([, quoted, bare = ""]) => quoted ?? (namesACode(bare) ? [] : bare),
  );
  const listed = listedValues(parameter.description).flatMap(({ values }) => {
    const known = values.filter(isChoice);
    return known.length >= 2 && known.length >= values.length / 2 ? values : [];
  });
  const isWord = (value: string): boolean =>
    !/^(?:omit\w*|default\w*|leave|otherwise|use|nothing|empty|etc)$/.test(value);
  return [...offered, ...listed].find((value) => isWord(value) && !isChoice(value));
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
