import { maxBy } from "es-toolkit";
import { isOtherLanguage } from "../../prose/language";
import { hasFields, type Parameter } from "../../schema/parameters";
import { code, listOf, quote } from "../../wording";
import { rootsOf } from "../roots";
import { carriesMeaning, cuesOf, statementOf, termsOfName, type Term } from "./cues";
import type { Match } from "./match";
import { fitOf, merged, profileOfParameter, profileOfRole, type Profile } from "./profile";
import { GENERAL_WORDS, VAGUE_WORDS } from "./vocabulary";

/** What is wrong with the words of a parameter's description. */
export type WordingFault = {
  parameter: Parameter;
  kind: "misplaced" | "foreign" | "empty" | "pasted" | "contradictory";
  /** False where the words cannot be placed, and may yet be right. */
  isSure: boolean;
  message: string;
};

/** Something that a description could be about: a parameter, or a role that none plays. */
type Topic = { label: string; profile: Profile; parameter?: Parameter; match?: Match };

function topicsOf(parameters: Parameter[], matches: Match[]): Topic[] {
  const written = parameters.map((parameter): Topic => {
    const match = matches.find((each) => each.parameters.includes(parameter));
    const profiles = [profileOfParameter(parameter), ...(match ? [profileOfRole(match.role)] : [])];
    return { label: code(parameter.path), profile: merged(...profiles), parameter, match };
  });
  const unplayed = matches
    .filter((match) => match.parameters.length === 0)
    .map((match) => ({
      label: `the ${match.role.role}`,
      profile: profileOfRole(match.role),
      match,
    }));
  return [...written, ...unplayed];
}

function areKin(a: Topic, b: Topic): boolean {
  const isInside = (inner?: Parameter, outer?: Parameter): boolean =>
    inner?.parent !== undefined && (inner.parent === outer || isInside(inner.parent, outer));
  return a === b || isInside(a.parameter, b.parameter) || isInside(b.parameter, a.parameter);
}

const wordsOn = (topic: Topic): string => topic.parameter?.description ?? "";

/** The topic that a description fits far better than its own. */
function rivalOf(own: Topic, topics: Topic[]): Topic | undefined {
  const ownFit = fitOf(wordsOn(own), own.profile);
  const subject = cuesOf(statementOf(wordsOn(own)).subject);
  const isSubject = ({ profile }: Topic): boolean =>
    subject.some((cue) => (profile.get(cue) ?? 0) > 0.5);
  const lead = (other: Topic): number => fitOf(wordsOn(own), other.profile) - ownFit;
  const rivals = topics.filter((other) => {
    if (areKin(own, other) || lead(other) <= 0) return false;
    const leadBack = fitOf(wordsOn(other), own.profile) - fitOf(wordsOn(other), other.profile);
    const isSwap = leadBack > 0 && lead(other) + leadBack >= 2;
    return isSwap || (isSubject(other) && !isSubject(own) && ownFit < 1 && lead(other) >= 2.5);
  });
  return maxBy(rivals, lead);
}

const isGeneral = ({ root }: Term): boolean => GENERAL_WORDS.has(root) || VAGUE_WORDS.has(root);

function faultOf(
  own: Topic,
  topics: Topic[],
  known: Set<string>,
): Omit<WordingFault, "parameter"> | undefined {
  const description = wordsOn(own);
  const said = `For ${own.label}, ${quote(description)}`;
  const rival = rivalOf(own, topics);
  if (rival) {
    const message = `${said} describes ${rival.label}. A model that believes it puts the wrong value in ${own.label}.`;
    return { kind: "misplaced", isSure: true, message };
  }
  const { terms, hasSample } = statementOf(description);
  const meaningful = terms.filter(carriesMeaning);
  const strange = meaningful.filter(
    (term) => !isGeneral(term) && !known.has(term.root) && term.senses.length === 0,
  );
  const fit = fitOf(description, own.profile);
  if (fit >= 1) return undefined;
  if (!hasSample && meaningful.every(({ root }) => VAGUE_WORDS.has(root))) {
    const message = `${said} could be said of any parameter, so a model has only the name to go by. Say what the value is, and show one.`;
    return { kind: "empty", isSure: true, message };
  }
  const familiar = meaningful.filter((term) => !isGeneral(term) && known.has(term.root));
  if (strange.length >= 2 && strange.length > 2 * familiar.length) {
    const words = listOf(strange.slice(0, 3).map(({ word }) => quote(word)));
    const message = `${said} speaks of ${words}, and of nothing that ${own.label} holds in this tool. Say what a model should put there.`;
    return { kind: "foreign", isSure: strange.length >= 3 && familiar.length === 0, message };
  }
  return undefined;
}

const MOST_READ = 60;

/** Descriptions that are not about their own parameter. `world` is every text known to be about this tool. */
export function wordingFaults(all: Parameter[], matches: Match[], world: string[]): WordingFault[] {
  const parameters = all.slice(0, MOST_READ);
  const topics = topicsOf(parameters, matches);
  const known = new Set([
    ...world.flatMap(rootsOf),
    ...matches.flatMap(({ role }) => [...profileOfRole(role).keys()]),
    ...parameters.flatMap(({ name }) => cuesOf(termsOfName(name))),
  ]);
  return topics.flatMap((topic) => {
    const { parameter } = topic;
    if (!parameter?.description || hasFields(parameter, all)) return [];
    const fault = !isOtherLanguage(parameter.description) && faultOf(topic, topics, known);
    return fault ? [{ parameter, ...fault }] : [];
  });
}
