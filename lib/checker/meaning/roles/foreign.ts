import { sumBy } from "es-toolkit";
import { normalise } from "../../prose/normalise";
import { hasOnlyType, isNumeric, type Parameter } from "../../schema/parameters";
import { anyOf } from "../../prose/words";
import { carriesMeaning, cueOf, cuesOf, headsOf, shownCues, statementOf, type Term } from "./cues";
import { fitOf } from "./profile";
import { wordsOn, type Topic } from "./topics";
import { GENERAL_WORDS, LOOSE_SENSES, VAGUE_WORDS } from "./vocabulary";

/** Words that would fit any parameter of any tool. */
export function isEmpty(topic: Topic): boolean {
  const { terms, hasSample } = statementOf(wordsOn(topic));
  const isVague = terms.filter(carriesMeaning).every(({ root }) => VAGUE_WORDS.has(root));
  return isVague && !hasSample && fitOf(wordsOn(topic), topic.wide) < 1;
}

const isParticular = (term: Term): boolean =>
  carriesMeaning(term) && !GENERAL_WORDS.has(term.root) && !VAGUE_WORDS.has(term.root);

const LOOSE = LOOSE_SENSES.map(cueOf);
/** Any string may be told as a code, a name or a place, and any number as some measure. */
const OF_ANY_STRING = (["id", "name", "place", "person", "query", "file"] as const).map(cueOf);
const OF_ANY_NUMBER = (["id", "count", "amount", "length", "place", "moment"] as const).map(cueOf);

/** How far its subject is a sort of value that the parameter does not hold, as a price is for a city. */
function otherSubjectOf(topic: Topic): "plainly" | "perhaps" | undefined {
  const { parameter, wide, profile } = topic;
  const { subject } = statementOf(wordsOn(topic));
  const mayHoldAnything = profile.get(cueOf("text")) === 1;
  if (!parameter || !topic.isKnown || mayHoldAnything) return undefined;
  if (isChoice(parameter) && shownCues(wordsOn(topic)).length === 0) return undefined;
  if (isNumeric(parameter) && /^names?$/.test(subject[0]?.word ?? "")) return "plainly";
  if (cuesOf(subject).some((cue) => wide.has(cue)) || fitOf(wordsOn(topic), wide) >= 1.5)
    return undefined;
  const senses = headsOf(subject)
    .flatMap((term) => term.senses)
    .filter((sense) => !LOOSE.includes(sense));
  const usual = isNumeric(parameter) ? OF_ANY_NUMBER : OF_ANY_STRING;
  if (senses.some((sense) => !usual.includes(sense))) return "plainly";
  return senses.some((sense) => sense !== cueOf("id")) ? "perhaps" : undefined;
}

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

export type Strangeness = { words: string[]; isSure: boolean };

const DOUBTFUL = 2;
const FOREIGN = 2.5;

/**
 * The words that place a description in another world. A right one may use words that the brief
 * lacks, so the more it points to its own parameter, the more of them it takes.
 */
export function strangenessOf(topic: Topic, known: Set<string>): Strangeness | undefined {
  const description = wordsOn(topic);
  const { terms, opening, subject, isList } = statementOf(description);
  const particular = terms.filter(isParticular);
  const plain = particular.filter(({ senses }) => senses.length === 0);
  const strange = plain.filter((term) => opening.includes(term) && !known.has(term.root));
  const isAtHome = plain.some(({ root }) => known.has(root));
  const hasOwnWord = particular.some(({ root }) => (topic.profile.get(root) ?? 0) > 0.5);
  const other = otherSubjectOf(topic);
  const isOther = other === "plainly";
  const isLookup = !isAtHome && servesAnotherLookup(description, strange);
  const isFreeText = topic.parameter?.types.includes("string");
  const signs: [boolean | undefined, number][] = [
    [other === "plainly", 2.5],
    [other === "perhaps", 0.5],
    [isLookup, 1.5],
    [isAtHome && !isOther, -1],
    [hasOwnWord && !isOther && !isLookup, -1.5],
    [fitOf(description, topic.profile) >= 1 && !isOther, -0.5],
    [isList && isFreeText && !isLookup && !isOther, -2.5],
    // An enum or a switch says by itself what it holds, which leaves its description free.
    [topic.parameter && isChoice(topic.parameter) && !isOther, -1],
    // Of an extra parameter the brief says nothing.
    [!topic.isKnown, -2.5],
  ];
  const score = Math.min(strange.length, 4) + sumBy(signs, ([isSo, weight]) => (isSo ? weight : 0));
  if (score < DOUBTFUL) return undefined;
  const named = isOther ? [phraseOf(subject, opening)] : strange.map(({ word }) => word);
  return { words: named, isSure: score >= FOREIGN };
}
