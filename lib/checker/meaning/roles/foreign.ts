import { anyOf } from "../../prose/words";
import { carriesMeaning, cueOf, headsOf, isFunctionWord, statementOf, type Term } from "./cues";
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

/** "The city to get the forecast for" has the right subject, and serves another tool. */
const SERVES_A_LOOKUP = anyOf("to (?:get|fetch|look up|search|find|check|query|retrieve)");

const LOOSE = LOOSE_SENSES.map(cueOf);

export type Strangeness = { words: string[]; isSure: boolean };

/**
 * The words that place a description in another world. A right one may use words that the brief
 * lacks, so the less it points to its own parameter, the fewer of them it takes.
 */
export function strangenessOf(topic: Topic, known: Set<string>): Strangeness | undefined {
  const description = wordsOn(topic);
  const { terms, opening, subject, isList } = statementOf(description);
  const particular = terms.filter(isParticular);
  const plain = particular.filter(({ senses }) => senses.length === 0);
  const strange = plain.filter((term) => opening.includes(term) && !known.has(term.root));
  const isAtHome = plain.some(({ root }) => known.has(root));
  const hasOwnWord = particular.some(({ root }) => (topic.profile.get(root) ?? 0) > 0.5);
  const hasOwnSense = fitOf(description, topic.profile) >= 1;
  const hasOtherSense =
    fitOf(description, topic.wide) < 1 &&
    headsOf(subject).some(({ senses }) => senses.some((sense) => !LOOSE.includes(sense)));
  const isPlainlyOther = hasOtherSense && subject.length > 0 && !isFunctionWord(subject[0] as Term);
  const isClosed = topic.parameter?.choices !== undefined;
  const isText = topic.parameter?.types.includes("string");
  const score =
    Math.min(strange.length, 4) +
    (hasOtherSense && !isClosed ? 1.5 : 0) +
    (SERVES_A_LOOKUP.test(description) && !isAtHome && strange.length > 1 ? 2 : 0) -
    (isAtHome ? 1 : 0) -
    (hasOwnWord ? 2 : hasOwnSense ? 0.5 : 0) -
    (isList && isText ? 2.5 : 0) -
    // The values of an enum say what it is, which leaves its description free.
    (isClosed ? 0.5 : 0) -
    (topic.isKnown ? 0 : 2);
  if (strange.length === 0 || score < 2) return undefined;
  return {
    words: strange.map(({ word }) => word),
    isSure: score >= 2.5 && (strange.length > 1 || isPlainlyOther),
  };
}
