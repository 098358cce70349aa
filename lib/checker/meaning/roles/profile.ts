import { temporalKind } from "../../prose/temporal";
import { hasOnlyType, keywordOf, type Parameter } from "../../schema/parameters";
import { cueOf, cuesOf, statementOf, termsOfName, weightedCues, type Cue } from "./cues";
import { typesOfRole, type Role, type RoleType } from "./role";
import type { Sense } from "./vocabulary";

/** The cues that point to a role or a parameter, each with a strength from 0 to 1. */
export type Profile = Map<Cue, number>;

const SENSE_OF_TYPE: Partial<Record<RoleType, Sense>> = {
  boolean: "switch",
  date: "moment",
  "date-time": "moment",
  duration: "length",
  integer: "count",
};

const SENSE_OF_FORMAT = new Map<unknown, Sense>([
  ["email", "person"],
  ["uri", "link"],
  ["uuid", "id"],
]);

const at = (strength: number, cues: Cue[]): Profile => new Map(cues.map((cue) => [cue, strength]));

export function merged(...profiles: Profile[]): Profile {
  return new Map(profiles.flatMap((profile) => [...profile]).sort(([, a], [, b]) => a - b));
}

const cuesOfNames = (names: string[]): Cue[] => names.flatMap((name) => cuesOf(termsOfName(name)));

/** The senses that a schema shows by itself. */
export function sensesOfSchema(parameter: Parameter): Cue[] {
  const formats = [...parameter.variants, ...parameter.itemVariants].map(({ schema }) =>
    SENSE_OF_FORMAT.get(schema.format),
  );
  const kind = temporalKind({ ...parameter, description: "" });
  return [...formats, kind, hasOnlyType(parameter, "boolean") ? ("switch" as const) : undefined]
    .filter((sense) => sense !== undefined)
    .map(cueOf);
}

/** What a parameter stands for by its name and schema, whatever its description says. */
export function profileOfParameter(parameter: Parameter): Profile {
  const values = [parameter.choices ?? [], keywordOf(parameter, "examples")?.value ?? []].flat();
  return merged(
    at(1, [...cuesOfNames([parameter.name]), ...sensesOfSchema(parameter)]),
    at(0.5, cuesOfNames([parameter.parent?.name ?? "", ...values.map(String)])),
  );
}

/** The words by which a role may be named. */
export function namesOfRole(role: Role): Profile {
  const senses = typesOfRole(role).flatMap((type) => SENSE_OF_TYPE[type] ?? []);
  const names = [role.role, ...role.words, role.model?.name ?? ""];
  return at(1, [...cuesOfNames(names), ...senses.map(cueOf)]);
}

export function profileOfRole(role: Role): Profile {
  if (!role.model) return namesOfRole(role);
  const { description } = role.model;
  return merged(
    namesOfRole(role),
    profileOfParameter(role.model),
    at(0.8, cuesOf(statementOf(description).subject)),
    at(0.4, [...weightedCues(description).keys()]),
  );
}

/** How strongly a description points to a profile. */
export function fitOf(description: string, profile: Profile): number {
  let fit = 0;
  for (const [cue, weight] of weightedCues(description)) fit += weight * (profile.get(cue) ?? 0);
  return fit;
}
