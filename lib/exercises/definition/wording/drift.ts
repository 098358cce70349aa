/**
 * A workshop's learner chooses the names, so its reading gives words the benefit of the doubt.
 * Where an author has listed what each parameter holds, a description also has to show that it is about its own.
 */
import { uniq } from "es-toolkit";
import { EVERYDAY } from "../../../checker/meaning/cues";
import type { WordingFault } from "../../../checker/meaning/roles";
import {
  carriesMeaning,
  isFunctionWord,
  statementOf,
  termsOfName,
  type Term,
} from "../../../checker/meaning/roles/cues";
import { GENERAL_WORDS, VAGUE_WORDS } from "../../../checker/meaning/roles/vocabulary";
import { rootsOf } from "../../../checker/meaning/roots";
import { isOtherLanguage } from "../../../checker/prose/language";
import { dateFormsIn } from "../../../checker/prose/stated-dates";
import { statedDefaults } from "../../../checker/prose/stated-default";
import { statedLimits } from "../../../checker/prose/stated-limits";
import { isNumeric, type Parameter } from "../../../checker/schema/parameters";
import { code, listOf, quote } from "../../../checker/wording";

export type Listed = { model: Parameter; words: string[] };
type Fault = Omit<WordingFault, "parameter">;

/** They speak of how a value is written, bounded or come by. */
const OF_FORM =
  rootsOf(`ambiguous unclear possible everywhere lower higher fewer greater range inclusive
  month hyphen dash slash space capital uppercase lowercase english start measure convert times multiply
  array object boolean inside fine even want answer reply customer person noun verbosity confirm
  string char upper bound quantity official`);

const isParticular = (term: Term): boolean =>
  carriesMeaning(term) && !GENERAL_WORDS.has(term.root) && !VAGUE_WORDS.has(term.root);

const namingTerms = ({ model, words }: Listed): Term[] =>
  [model.name, ...words, ...(model.choices ?? []).map(String)].flatMap(termsOfName);

function rootsFor(listed: Listed): Set<string> {
  const described = statementOf(listed.model.description).terms.filter(isParticular);
  const named = namingTerms(listed).filter((term) => !isFunctionWord(term));
  return new Set([...named, ...described].map(({ root }) => root));
}

/** A limit, a date or a default, of a kind that the parameter can have. */
function givesAFact(description: string, model: Parameter): boolean {
  const hasLimits = isNumeric(model) || model.types.includes("array");
  return (
    (hasLimits && statedLimits(description).length > 0) ||
    (dateFormsIn(model.description).length > 0 && dateFormsIn(description).length > 0) ||
    statedDefaults(description, model).length > 0
  );
}

/** Whether anything in a description ties it to its parameter. */
function isAnchored(description: string, own: Listed): boolean {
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

const subjectOf = ({ model }: Listed): string | undefined =>
  statementOf(model.description).subject[0]?.root;

/** The parameter that the opening names, where nothing sets the description's own apart from it. */
function rivalOf(
  description: string,
  own: Listed,
  others: Listed[],
  strange: Term[],
): Listed | undefined {
  const { subject, opening, terms } = statementOf(description);
  const ownRoots = rootsFor(own);
  const ownSenses = namingTerms(own).flatMap(({ senses }) => senses);
  return others.find((other) => {
    const named = namingTerms(other);
    const otherRoots = rootsFor(other);
    const isOwn = ({ root }: Term): boolean => ownRoots.has(root) && !otherRoots.has(root);
    const hasOwnSense = ({ senses }: Term): boolean =>
      senses.some(
        (sense) => ownSenses.includes(sense) && !named.some((term) => term.senses.includes(sense)),
      );
    // Beyond the subject, words tell only between twins: "the station to arrive at".
    const areTwins = subjectOf(own) === subjectOf(other);
    const telling = areTwins && strange.length === 0 ? opening : subject;
    const isOthers = (term: Term): boolean =>
      !isFunctionWord(term) &&
      !ownRoots.has(term.root) &&
      named.some(({ root }) => root === term.root);
    return telling.some(isOthers) && !terms.some(isOwn) && !subject.some(hasOwnSense);
  });
}

/** "Birth" in "date of birth", and "roses" in "how many roses". */
function isWhatItIsOf(term: Term, opening: Term[]): boolean {
  const before = opening.slice(0, opening.indexOf(term)).map(({ word }) => word);
  const next = opening[before.length + 1];
  return /\b(?:of(?: the| an?)?|many)$/.test(before.join(" ")) && (!next || isFunctionWord(next));
}

export function driftOf(
  description: string,
  own: Listed,
  others: Listed[],
  world: string[],
): Fault | undefined {
  if (isOtherLanguage(description)) return undefined;
  const { subject, opening } = statementOf(description);
  const known = new Set([...world.flatMap(rootsOf), ...EVERYDAY, ...OF_FORM]);
  const ownSenses = namingTerms(own).flatMap(({ senses }) => senses);
  const strange = opening.filter(
    (term) =>
      isParticular(term) &&
      !known.has(term.root) &&
      !term.senses.some((sense) => ownSenses.includes(sense)),
  );
  const said = `For ${code(own.model.path)}, ${quote(description)}`;
  const hasFact = givesAFact(description, own.model);

  const rival = hasFact ? undefined : rivalOf(description, own, others, strange);
  if (rival) {
    const message = `${said} describes ${code(rival.model.path)}. A model that believes it puts the wrong value in ${code(own.model.path)}.`;
    return { kind: "misplaced", isSure: true, message };
  }
  const isAdrift = !isAnchored(description, own);
  const isDoubtful =
    strange.length > (isAdrift ? 0 : 1) || strange.some((term) => isWhatItIsOf(term, opening));
  if (!isDoubtful) return undefined;
  const words = listOf(uniq(strange.map(({ word }) => quote(word))).slice(0, 3));
  // "Consignment reference" may be a tracking number in words that the author did not think of.
  const hasOwnSense = subject.some(({ senses }) =>
    senses.some((sense) => ownSenses.includes(sense)),
  );
  // So may "what the post office gave", and an enum's values may be listed in other words.
  const namesOtherThing =
    subject.some((term) => strange.includes(term)) &&
    !(own.model.choices && description.includes(" or "));
  const isSure =
    !isAtHome(description, own, world) && !hasOwnSense && namesOtherThing && strange.length > 1;
  const message = isSure
    ? `${said} speaks of ${words}, and of nothing that the parameter holds. A model that believes it sends the wrong kind of value.`
    : `${said} speaks of ${words}, and the checker cannot tell whether that describes it.`;
  return { kind: "foreign", isSure, message };
}
