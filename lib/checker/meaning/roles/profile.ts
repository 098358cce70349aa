import { oncePer } from "../../once-per";
import { temporalKind } from "../../prose/temporal";
import { memoized } from "../../prose/words";
import { hasOnlyType, keywordOf, type Parameter } from "../../schema/parameters";
import { cueOf, cuesOf, isSort, statementOf, termsOfName, weightedCues, type Cue } from "./cues";
import { typesOfRole, type Role, type RoleType } from "./role";
import { KINDRED_SENSES, type Sense } from "./vocabulary";

/** The cues that point to a role or a parameter, each with a strength from 0 to 1. */
export type Profile = ReadonlyMap<Cue, number>;

const SENSE_OF_TYPE: Partial<Record<RoleType, Sense>> = {
  boolean: "switch",
  date: "moment",
  "date-time": "moment",
  duration: "length",
  integer: "count",
  enum: "kind",
};

const SENSE_OF_FORMAT = new Map<unknown, Sense>([
  ["email", "email"],
  ["uri", "link"],
  ["uuid", "id"],
]);

const at = (strength: number, cues: Cue[]): Profile => new Map(cues.map((cue) => [cue, strength]));

export function merged(...profiles: Profile[]): Profile {
  const all = new Map<Cue, number>();
  for (const profile of profiles) {
    for (const [cue, strength] of profile) all.set(cue, Math.max(strength, all.get(cue) ?? 0));
  }
  return all;
}

/** In "guest name" the last word says what it is, and the others only whose. */
const profileOfPhrase = memoized((phrase): Profile => {
  const terms = termsOfName(phrase);
  return merged(at(0.6, cuesOf(terms)), at(1, cuesOf(terms.slice(-1))));
});

const cuesOfNames = (names: string[]): Cue[] => names.flatMap((name) => cuesOf(termsOfName(name)));

/** The senses that a schema shows by itself. */
function sensesOfSchema(parameter: Parameter): Cue[] {
  const formats = [...parameter.variants, ...parameter.itemVariants].map(({ schema }) =>
    SENSE_OF_FORMAT.get(schema.format),
  );
  const kind = temporalKind({ ...parameter, description: "" });
  return [...formats, kind, hasOnlyType(parameter, "boolean") ? ("switch" as const) : undefined]
    .filter((sense) => sense !== undefined)
    .map(cueOf);
}

/** What a parameter stands for by its name and schema. */
export const profileOfParameter = oncePer((parameter: Parameter): Profile => {
  const values = [parameter.choices ?? [], keywordOf(parameter, "examples")?.value ?? []].flat();
  // `repo` is short for a word of its own description, "repository".
  const spelledOut = statementOf(parameter.description).terms.filter(({ word }) =>
    termsOfName(parameter.name).some((term) => term.word.length > 3 && word.startsWith(term.word)),
  );
  return merged(
    at(1, cuesOf(spelledOut)),
    at(1, [...cuesOfNames([parameter.name]), ...sensesOfSchema(parameter)]),
    at(0.5, cuesOfNames([parameter.parent?.name ?? "", ...values.map(String)])),
  );
});

/** The words by which a role may be named. */
export const namesOfRole = oncePer((role: Role): Profile => {
  const senses = typesOfRole(role).flatMap((type) => SENSE_OF_TYPE[type] ?? []);
  // The fields of an object may stand by themselves, as `lat` and `lon` do for a position.
  const fields = role.type === "object" && role.model && keywordOf(role.model, "properties")?.value;
  const names = [role.role, ...role.words, role.model?.name ?? "", ...Object.keys(fields || {})];
  return merged(
    ...names.map(profileOfPhrase),
    at(role.type === "enum" ? 0.3 : 1, senses.map(cueOf)),
  );
});

export const profileOfRole = oncePer((role: Role): Profile => {
  if (!role.model) return namesOfRole(role);
  const { description } = role.model;
  // Later sentences name other things too, as "Leave out the time and place" does.
  const cues = [...weightedCues(description)]
    .filter(([cue, weight]) => weight >= 1 || !cue.startsWith("#"))
    .map(([cue]) => cue);
  return merged(
    namesOfRole(role),
    profileOfParameter(role.model),
    at(0.8, cuesOf(statementOf(description).subject)),
    at(0.4, cues),
  );
});

/** A profile with the senses in which such a value may also be described. */
export function widened(profile: Profile): Profile {
  const kindred = Object.entries(KINDRED_SENSES)
    .filter(([sense]) => (profile.get(cueOf(sense as Sense)) ?? 0) > 0.5)
    .flatMap(([, senses]) => senses.map(cueOf));
  return merged(profile, at(0.4, kindred));
}

/** Whether the sort of value is known. A place or a count has one, and a member or a photo has none. */
export const hasSort = (profile: Profile): boolean =>
  [...profile].some(([cue, strength]) => strength > 0.5 && isSort(cue));

/** How strongly a description points to a profile. */
export function fitOf(description: string, profile: Profile): number {
  let fit = 0;
  for (const [cue, weight] of weightedCues(description)) fit += weight * (profile.get(cue) ?? 0);
  return fit;
}
