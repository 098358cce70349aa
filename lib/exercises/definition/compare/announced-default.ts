import { escapeRegExp } from "es-toolkit";
import { normalise } from "../../../checker/prose/normalise";
import { withDigits } from "../../../checker/prose/quantities";
import { sentencesOf } from "../../../checker/prose/sentences";
import { anyOf, contentStems, pattern, without } from "../../../checker/prose/words";
import { isNumeric, keywordOf, type Parameter } from "../../../checker/schema/parameters";

const ABSENT =
  /(?:if|when) (?:it is |it's |this is |left )?(?:omitted|left out|out|absent|missing|unspecified|unset|empty|blank|null|none(?: is given)?|not (?:given|set|sent|specified|provided|supplied|stated))/;
const LEADS =
  anyOf(`${ABSENT.source}\\W?, defaults?(?: value)?(?: to| is| of|:| =)?, falls? back (?:to|on), assumes,
  (?:omit|leave (?:it |this )?out|null)(?: it| this)? (?:for|to (?!avoid)\\w+|means|gives|=), without (?:it|this|one|a (?:value|date))\\W?,
  null\\b[^.;]{0,50} will be`);
const FOLLOWS = anyOf(`${ABSENT.source}, by default, is the default, \\(default\\), is assumed`);
const JOINS = /,? (?:and|or) | ?[/+&] ?/;
const DENIAL = /\b(?:not|never|no) (?:\w+ )?(?:assum|default|fall)[^.,;]*/;

const DAY = anyOf("today, tomorrow, current (?:day|date), \\d{4}-\\d\\d-\\d\\d");
const TRUTH = anyOf("true, false, on, off");
const NUMBER = /(?<![\w.-])\d+(?![\w-]|\.\d)/;

/** The words that would stand for a value of this parameter, if it is not free text. */
function vocabularyOf(parameter: Parameter): RegExp | undefined {
  if (isNumeric(parameter)) return NUMBER;
  if (parameter.types.includes("boolean")) return TRUTH;
  if (keywordOf(parameter, "format")?.value === "date") return DAY;
  const choices = parameter.choices?.filter((choice) => typeof choice === "string");
  return choices && anyOf(choices.map((choice) => escapeRegExp(choice.toLowerCase())).join());
}

/**
 * For each sentence that says what happens without the parameter, the values that it may be naming.
 * `model` is the solution's parameter, which tells what a value looks like.
 */
export function announcedDefaults(description: string, model: Parameter): string[][] {
  const value = vocabularyOf(model);
  if (!value) return [];
  const otherWord = pattern`(?!${value}|(?:not|no|never|and|or|but|ask|unless|if|except|beyond|outside)\b)[a-z']+ `;
  const list = pattern`${value}(?:["']?(?:, |${JOINS})["']?${value})*["']?${JOINS}["']?${value}(?! \(default)`;
  const readings = [
    pattern`${LEADS} ${otherWord}{0,4}["']?(${value})`,
    pattern`(${value})["']? ${otherWord}{0,2}${FOLLOWS}`,
  ];
  return sentencesOf(description).flatMap((sentence) => {
    const plain = isNumeric(model) ? withDigits(normalise(sentence)) : normalise(sentence);
    const text = without(without(plain, DENIAL), list);
    const named = readings.flatMap((reading) => reading.exec(text)?.[1] ?? []);
    return named.length > 0 ? [named] : [];
  });
}

const ONE_WORD_DEFAULT = pattern`^["']?([a-z_]+)["']? ${ABSENT}\.?$`;
/** "Ignored if null" and "Ask if missing" name no value. */
const NO_VALUE = anyOf("\\w{2,}ed, ask, skip, fine, ok, okay, null, none, nothing");

/** The word in "Pink if omitted", where the description names no member of the enum at all. */
export function inventedDefault(description: string, model: Parameter): string | undefined {
  if (!model.choices || vocabularyOf(model)?.test(normalise(description))) return undefined;
  return sentencesOf(description)
    .flatMap((sentence) => ONE_WORD_DEFAULT.exec(normalise(sentence))?.[1] ?? [])
    .find((word) => contentStems(word).length > 0 && !NO_VALUE.test(word));
}
