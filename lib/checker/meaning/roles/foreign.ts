import { sumBy } from "es-toolkit";
import { normalise } from "../../prose/normalise";
import { hasOnlyType, isNumeric, keywordOf, type Parameter } from "../../schema/parameters";
import { anyOf } from "../../prose/words";
import {
  carriesMeaning,
  cueOf,
  cuesOf,
  headsOf,
  isSort,
  shownCues,
  statementOf,
  type Cue,
  type Term,
} from "./cues";
import { fitOf } from "./profile";
import { wordsOn, type Topic } from "./topics";
import { GENERAL_WORDS, VAGUE_WORDS } from "./vocabulary";

const ONLY_IF_GIVEN = anyOf("only (?:if|when) (?:the user|user|they) (?!needs?)\\w+");

/** Words that would fit any parameter of any tool. */
export function isEmpty(topic: Topic): boolean {
  // A field is read together with the description of the object around it.
  if (topic.parameter?.parent?.description && !topic.isKnown) return false;
  const { terms, hasSample } = statementOf(wordsOn(topic));
  const isVague = terms.filter(carriesMeaning).every(({ root }) => VAGUE_WORDS.has(root));
  const setsALimit =
    topic.parameter && isNumeric(topic.parameter) && terms.some(({ word }) => word === "most");
  const saysWhenToGive = ONLY_IF_GIVEN.test(normalise(wordsOn(topic)));
  return (
    isVague && !hasSample && !setsALimit && !saysWhenToGive && fitOf(wordsOn(topic), topic.wide) < 1
  );
}

export const isParticular = (term: Term): boolean =>
  carriesMeaning(term) && !GENERAL_WORDS.has(term.root) && !VAGUE_WORDS.has(term.root);

/** Any string may be told as a name or a place, and any number as some measure. */
const OF_ANY_STRING = (["name", "place", "person", "query", "file"] as const).map(cueOf);
const OF_ANY_NUMBER = (["count", "amount", "length", "place", "moment"] as const).map(cueOf);
/** A person or a thing may be given by any of these. */
const ADDRESSES = (["email", "link", "phone"] as const).map(cueOf);
const WITHOUT_ADDRESS = (["moment", "length", "place", "currency"] as const).map(cueOf);

/** Whether its subject is a sort of value that the parameter does not hold, as a price is for a city. */
function hasOtherSubject(topic: Topic): boolean {
  const { parameter, wide, profile } = topic;
  const description = wordsOn(topic);
  const { subject } = statementOf(description);
  const mayHoldAnything = profile.get(cueOf("text")) === 1;
  if (parameter && hasOnlyType(parameter, "boolean") && namesAValue(description)) return true;
  if (!parameter || !topic.isKnown || mayHoldAnything) return false;
  if (isChoice(parameter) && shownCues(description).length === 0) return false;
  if (isNumeric(parameter) && isName(subject[0])) return true;
  if (isFormattedMoment(parameter) && isName(subject.at(-1))) return true;
  // "The code of the money paid" is a code, and anything may have one.
  const isOwnSort = cuesOf(subject).some((cue) => wide.has(cue) || cue === cueOf("id"));
  if (isOwnSort || fitOf(description, wide) >= 1.5) return false;
  const hasNoAddress = WITHOUT_ADDRESS.some((sort) => profile.get(sort) === 1);
  const isMoney = profile.get(cueOf("amount")) === 1 && !profile.has(cueOf("length"));
  const usual = isNumeric(parameter)
    ? OF_ANY_NUMBER.filter((cue) => !isMoney || cue !== cueOf("place"))
    : [...OF_ANY_STRING, ...(hasNoAddress ? [] : ADDRESSES)];
  return headsOf(subject).some(({ senses }) =>
    senses.some((cue) => isSort(cue) && !usual.includes(cue)),
  );
}

/** "The name of the drug", where a switch is wanted. */
function namesAValue(description: string): boolean {
  const { subject, opening, terms } = statementOf(description);
  const [head] = subject;
  if (!head?.senses.some(isSort) || cuesOf(terms).includes(cueOf("switch"))) return false;
  return opening[opening.indexOf(head) + 1]?.word === "of";
}

const isName = (term: Term | undefined): boolean => /^names?$/.test(term?.word ?? "");

const isFormattedMoment = (parameter: Parameter): boolean =>
  /^date/.test(String(keywordOf(parameter, "format")?.value));

const isChoice = (parameter: Parameter): boolean =>
  parameter.choices !== undefined || hasOnlyType(parameter, "boolean");

const LOOKUP = anyOf("to (?:get|fetch|look up|search|find|check|query|retrieve)");

/** "The city to get the forecast for" has the right subject, and serves another tool. */
function servesAnotherLookup(description: string, strange: Term[]): boolean {
  const [, rest = ""] = normalise(description).split(LOOKUP);
  const [object = ""] = rest.split(/[,;.(]/);
  return strange.some(({ word }) => object.includes(word));
}

/** The words of a clause as far as the end of its subject. */
const phraseOf = (subject: Term[], opening: Term[]): string =>
  opening
    .slice(0, opening.findLastIndex((term) => subject.includes(term)) + 1)
    .map(({ word }) => word)
    .join(" ");

/** How many unknown words a right description may well have. The more it points to its parameter, the more. */
function allowanceOf(topic: Topic, isAtHome: boolean): number {
  const { parameter, profile, isKnown } = topic;
  const { terms, subject, isList } = statementOf(wordsOn(topic));
  const isUnexpectedAddress = (cue: Cue): boolean =>
    ADDRESSES.includes(cue) && !topic.wide.has(cue);
  const hasOwnWord = terms.filter(isParticular).some(({ root }) => (profile.get(root) ?? 0) > 0.5);
  const allowances: [boolean | undefined, number][] = [
    [isAtHome, 1],
    // "The email address on the invoice" may be anyone's, so it needs some tie to this parameter.
    [subject.some(({ senses }) => senses.some(isUnexpectedAddress)), -1],
    [hasOwnWord, 1],
    [fitOf(wordsOn(topic), profile) >= 1, 1],
    // An enum or a switch says by itself what it holds, which leaves its description free.
    [parameter && isChoice(parameter), 1],
    // Instances may be anything, and of an extra parameter the brief says nothing.
    [(isList && parameter?.types.includes("string")) || !isKnown, Infinity],
  ];
  return 1 + sumBy(allowances, ([isSo, more]) => (isSo ? more : 0));
}

export type Strangeness = { words: string[]; isSure: boolean };

/** More unknown words than this show a long description, and no stranger one. */
const MAX_COUNTED = 4;

/**
 * The words that place a description in another world. It is sure only where they name another sort
 * of value or another tool's job, since a right description may use words that the brief lacks.
 */
export function strangenessOf(topic: Topic, known: Set<string>): Strangeness | undefined {
  const { terms, opening, subject } = statementOf(wordsOn(topic));
  if (hasOtherSubject(topic)) return { words: [phraseOf(subject, opening)], isSure: true };

  const plain = terms.filter((term) => isParticular(term) && term.senses.length === 0);
  const strange = plain.filter((term) => opening.includes(term) && !known.has(term.root));
  const words = strange.map(({ word }) => word);
  const isAtHome = plain.some(({ root }) => known.has(root));
  if (topic.isKnown && !isAtHome && servesAnotherLookup(wordsOn(topic), strange))
    return { words, isSure: words.length > 1 };
  const isStrange = Math.min(words.length, MAX_COUNTED) > allowanceOf(topic, isAtHome);
  return isStrange ? { words, isSure: false } : undefined;
}
