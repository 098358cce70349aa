import { maxBy, sum, sumBy } from "es-toolkit";
import { anyOf } from "../../prose/words";
import type { Parameter } from "../../schema/parameters";
import { code } from "../../wording";
import {
  cueOf,
  cuesOf,
  shownCues,
  statementOf,
  termsOfName,
  weightedCues,
  type Cue,
  type Term,
} from "./cues";
import { OPPOSITE_SENSES, type Sense } from "./vocabulary";
import type { Match } from "./match";
import { fitOf, merged, profileOfParameter, profileOfRole, widened, type Profile } from "./profile";

/** Something that a description could be about: a parameter, or a role that none plays. */
export type Topic = {
  label: string;
  profile: Profile;
  /** By this a parameter's own description is read, so that doubt falls in its favour. */
  wide: Profile;
  /** It plays a role for sure, so that what it holds is known. */
  isKnown: boolean;
  parameter?: Parameter;
};

export function topicsOf(parameters: Parameter[], matches: Match[]): Topic[] {
  const written = parameters.map((parameter) => {
    const match = matches.find((each) => each.parameters.includes(parameter));
    const profile = merged(
      profileOfParameter(parameter),
      ...(match ? [profileOfRole(match.role)] : []),
    );
    return { label: code(parameter.path), profile, isKnown: match?.isGuess === false, parameter };
  });
  const unplayed = matches
    .filter((match) => match.parameters.length === 0)
    .map(({ role }) => ({
      label: `the ${role.role}`,
      profile: profileOfRole(role),
      isKnown: true,
    }));
  return [...written, ...unplayed].map((topic) => ({ ...topic, wide: widened(topic.profile) }));
}

function isInside(inner: Parameter | undefined, outer: Parameter | undefined): boolean {
  return inner?.parent !== undefined && (inner.parent === outer || isInside(inner.parent, outer));
}

export const wordsOn = (topic: Topic): string => topic.parameter?.description ?? "";

/** How much better the description of one topic fits another. */
const leadOf = (own: Topic, other: Topic): number =>
  fitOf(wordsOn(own), other.profile) - fitOf(wordsOn(own), own.wide);

/** How far a description points to its own topic, leaving aside words that the other shares. */
function pullOf(own: Topic, other: Topic): number {
  return sumBy([...weightedCues(wordsOn(own))], ([cue, weight]) => {
    const shared = own.profile.has(cue) ? (other.profile.get(cue) ?? 0) : 0;
    return weight * Math.max(0, (own.wide.get(cue) ?? 0) - shared);
  });
}

/** A journey's source is also where it starts, though an event's start is no source. */
const sidesOf = (sense: Sense): Cue[] =>
  [
    sense,
    ...(sense === "source" ? ["start" as const] : sense === "target" ? ["end" as const] : []),
  ].map(cueOf);

const TURN = anyOf("and, after, before, than, if, unless");

/** "After the start" only measures from it. "Where it starts" is about it. */
function mainClauseOf(topic: Topic): Term[] {
  const { opening } = statementOf(wordsOn(topic));
  const turn = opening.findIndex(({ word }) => TURN.test(word));
  return turn < 0 ? opening : opening.slice(0, turn);
}

/** The two are the ends of one thing, and the description speaks only of the far one. */
function isReversed(own: Topic, other: Topic): boolean {
  if (other.parameter && other.parameter.types[0] !== own.parameter?.types[0]) return false;
  const { subject, terms } = statementOf(wordsOn(own));
  const main = mainClauseOf(own);
  const closing = main.filter((_, at) => at >= main.length - 2 && main[at - 1]?.word !== "the");
  const says = (part: Term[], sense: Sense): boolean =>
    cuesOf(part).some((cue) => sidesOf(sense).includes(cue));
  const is = ({ profile }: Topic, sense: Sense): boolean => (profile.get(cueOf(sense)) ?? 0) > 0.5;
  return OPPOSITE_SENSES.some(
    ([near, far]) =>
      is(own, near) &&
      !is(own, far) &&
      is(other, far) &&
      says([...subject.slice(0, 2), ...closing], far) &&
      !says(terms, near),
  );
}

const SLIGHT_LEAD = 1.5;
const CLEAR_LEAD = 4;
/** The most that one word can give: "length" alone does not make a route's length a duration. */
const ONE_WORD = 6;
const ONE_SUBJECT = 3;

/** "Number of the counter" is in its place on `counter_number`, whatever else it fits. */
function spellsOutName(topic: Topic): boolean {
  const name = termsOfName(topic.parameter?.name ?? "");
  const said = cuesOf(statementOf(wordsOn(topic)).subject);
  return name.length > 1 && name.every(({ root }) => said.includes(root));
}

/** How many values of one topic's `enum` the main clause of a description names. */
function valuesNamed({ parameter }: Topic, described: Topic): number {
  const said = cuesOf(mainClauseOf(described));
  const values = (parameter?.choices ?? []).map((choice) => termsOfName(String(choice)));
  return values.filter(
    (terms) => terms.length > 0 && terms.every(({ root }) => said.includes(root)),
  ).length;
}

/** "Only for daily or weekly" names values to say when it applies. */
const CONDITION = anyOf("only, when, if, for, with, to, that, needed, required, ignored, applies");

/** It sets out the values of the other's `enum`, whose own description is silent on them. */
function takesValuesOf(own: Topic, other: Topic): boolean {
  if (!other.parameter?.choices || own.parameter?.choices) return false;
  const isCondition = mainClauseOf(own).some(({ word }) => CONDITION.test(word));
  return (
    !isCondition &&
    valuesNamed(other, own) > 1 &&
    valuesNamed(other, other) === 0 &&
    pullOf(other, own) < ONE_SUBJECT
  );
}

function areExchanged(own: Topic, other: Topic): boolean {
  const leads = [leadOf(own, other), leadOf(other, own)];
  if (!(own.isKnown || other.isKnown) || leads.some((lead) => lead <= 0)) return false;
  return sum(leads) >= CLEAR_LEAD && ![own, other].some(spellsOutName);
}

function describesOther(own: Topic, other: Topic): boolean {
  if (isInside(own.parameter, other.parameter) || isInside(other.parameter, own.parameter))
    return false;
  if (own.isKnown && isReversed(own, other)) return true;
  if (takesValuesOf(own, other)) return true;
  const lead = leadOf(own, other);
  if (lead <= 0) return false;
  if (wordsOn(own) === wordsOn(other)) return lead >= SLIGHT_LEAD;
  if (areExchanged(own, other)) return true;
  const subject = [...cuesOf(statementOf(wordsOn(own)).subject), ...shownCues(wordsOn(own))];
  const isAdrift =
    own.isKnown && pullOf(own, other) <= 0.6 && subject.some((cue) => other.profile.has(cue));
  return isAdrift && lead > ONE_WORD;
}

/** The topic that a description is about, where that is not its own. */
export function rivalOf(own: Topic, topics: Topic[]): Topic | undefined {
  const rivals = topics.filter((other) => describesOther(own, other));
  return maxBy(rivals, (other) => leadOf(own, other));
}
