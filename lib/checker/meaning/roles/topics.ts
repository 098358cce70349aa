import { maxBy, sumBy } from "es-toolkit";
import { isNumeric, type Parameter } from "../../schema/parameters";
import { code } from "../../wording";
import { cueOf, cuesOf, statementOf, weightedCues } from "./cues";
import { OPPOSITE_SENSES } from "./vocabulary";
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

/** How far a description points to its own topic by cues that the other lacks. */
function pullOf(own: Topic, other: Topic): number {
  return sumBy(
    [...weightedCues(wordsOn(own))],
    ([cue, weight]) =>
      weight * Math.max(0, (own.wide.get(cue) ?? 0) - (other.profile.get(cue) ?? 0)),
  );
}

/** The one is a start and the other an end, say, and the subject speaks only of the other. */
function isReversed(own: Topic, other: Topic): boolean {
  const { subject, terms } = statementOf(wordsOn(own));
  return OPPOSITE_SENSES.some(
    ([near, far]) =>
      own.profile.get(cueOf(near)) !== undefined &&
      !own.profile.has(cueOf(far)) &&
      other.profile.has(cueOf(far)) &&
      cuesOf(subject.slice(0, 2)).includes(cueOf(far)) &&
      !cuesOf(terms).includes(cueOf(near)),
  );
}

const isNumberNamed = ({ parameter }: Topic): boolean =>
  parameter !== undefined &&
  isNumeric(parameter) &&
  statementOf(parameter.description).subject[0]?.word === "name";

const CLEAR_LEAD = 4;
const SLIGHT_LEAD = 1.5;

function isAbout(own: Topic, other: Topic): boolean {
  if (isInside(own.parameter, other.parameter) || isInside(other.parameter, own.parameter))
    return false;
  const lead = leadOf(own, other);
  if (lead <= 0) return false;
  if (wordsOn(own) === wordsOn(other)) return lead >= SLIGHT_LEAD;
  const leadBack = leadOf(other, own);
  const isSwap = (own.isKnown || other.isKnown) && leadBack > 0 && lead + leadBack >= CLEAR_LEAD;
  const isAdrift = own.isKnown && pullOf(own, other) < 1;
  const isPlain =
    lead >= CLEAR_LEAD || isReversed(own, other) || (lead >= SLIGHT_LEAD && isNumberNamed(own));
  return isSwap || (isAdrift && isPlain);
}

/** The topic that a description is about, where that is not its own. */
export function rivalOf(own: Topic, topics: Topic[]): Topic | undefined {
  return maxBy(
    topics.filter((other) => isAbout(own, other)),
    (other) => leadOf(own, other),
  );
}
