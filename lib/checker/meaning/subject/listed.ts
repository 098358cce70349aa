/** What is known of one parameter of an exercise, and the words that tie a description to it. */
import { dropWhile, takeWhile } from "es-toolkit";
import type { WordingFault } from "../roles";
import { carriesMeaning, isFunctionWord, statementOf, termsOfName, type Term } from "../roles/cues";
import { isParticular } from "../roles/foreign";
import { rootsOf } from "../roots";
import { dateFormsIn } from "../../prose/stated-dates";
import { statedDefaults } from "../../prose/stated-default";
import { statedLimits } from "../../prose/stated-limits";
import { isNumeric, type Parameter } from "../../schema/parameters";

/** A rightly described parameter, with the author's further words for what it holds. */
export type Listed = { model: Parameter; words: string[] };
export type Fault = Omit<WordingFault, "parameter">;

export const namingTerms = ({ model, words }: Listed): Term[] =>
  [model.name, ...words, ...(model.choices ?? []).map(String)].flatMap(termsOfName);

export function rootsFor(listed: Listed): Set<string> {
  const described = statementOf(listed.model.description).terms.filter(isParticular);
  const named = namingTerms(listed).filter((term) => !isFunctionWord(term));
  return new Set([...named, ...described].map(({ root }) => root));
}

/** A limit, a date or a default, of a kind that the parameter can have. */
export function givesAFact(description: string, model: Parameter): boolean {
  const hasLimits = isNumeric(model) || model.types.includes("array");
  return (
    (hasLimits && statedLimits(description).length > 0) ||
    (dateFormsIn(model.description).length > 0 && dateFormsIn(description).length > 0) ||
    statedDefaults(description, model).length > 0
  );
}

/** Whether anything in a description ties it to its parameter. */
export function isAnchored(description: string, own: Listed): boolean {
  const ownRoots = rootsFor(own);
  const isValue = ({ word }: Term): boolean => own.model.choices?.includes(word) ?? false;
  const isOwn = (term: Term): boolean =>
    isValue(term) || (ownRoots.has(term.root) && isParticular(term));
  return statementOf(description).terms.some(isOwn) || givesAFact(description, own.model);
}

/** It is tied to its parameter, or at least has a word of this tool's world. */
export function isAtHome(description: string, own: Listed, world: string[]): boolean {
  const roots = new Set(world.flatMap(rootsOf));
  const isOfWorld = (term: Term): boolean => isParticular(term) && roots.has(term.root);
  return isAnchored(description, own) || statementOf(description).terms.some(isOfWorld);
}

/** The words that name the value: "delivery date" in "the delivery date of the parcel". */
export function nounsOf(description: string): Term[] {
  const { subject, opening } = statementOf(description);
  const isNoun = (term: Term): boolean =>
    subject.includes(term) && !isFunctionWord(term) && carriesMeaning(term);
  return takeWhile(
    dropWhile(opening, (term) => !isNoun(term)),
    isNoun,
  );
}
