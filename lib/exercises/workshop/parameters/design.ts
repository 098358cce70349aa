import { partition } from "es-toolkit";
import { matchRoles, roleOf, type Match } from "../../../checker/meaning/roles";
import { oncePer } from "../../../checker/once-per";
import type { Parameter } from "../../../checker/schema/parameters";
import { code, listOf } from "../../../checker/wording";
import type { Inspection } from "../../definition/inspect";
import { fail, type Verdict } from "../../result";
import type { Entry } from "../entries";
import { isDummy } from "./dummies";
import type { Role } from "./spec";

export type ModelledRole = Role & {
  model?: Parameter;
  /** The role of the union in one of whose branches it stands. */
  union?: string;
};
export type RoleMatch = Match<ModelledRole>;

/** A learner's tool, with the parameters that play each role. */
export type Design = {
  inspection: Inspection;
  matches: RoleMatch[];
  /** The parameters that stand for those of the solution that play no role. */
  extras: Match[];
  dummies: Parameter[];
  /** What the learner was told. */
  prompt: string;
  /** Every text that is known to be about this tool's world. */
  world: string[];
};

export type ParameterCheck =
  "parameters" | "types" | "parameter-descriptions" | "required" | "enum" | "consistent";

/** A verdict that does not pass, with the role that it concerns, if only one. */
export type Fault = Verdict & { role?: string };

/** By the solution's tool, which `modelsOf` keeps for each job of each workshop. */
const modelledRoles = new WeakMap<Inspection, ModelledRole[]>();

/** Each role with the solution's parameter for it, which is the same for every answer. */
function modelledRolesOf({ brief, roles, model }: Entry): ModelledRole[] {
  const modelled =
    modelledRoles.get(model) ??
    matchRoles(model.parameters, roles, brief.job.things).map(({ role, parameters }) => ({
      ...role,
      model: parameters[0],
    }));
  modelledRoles.set(model, modelled);
  return modelled;
}

export const designOf = oncePer((entry: Entry): Design => {
  const { brief, prompt, inspection, model } = entry;
  const { job, neighbours, background } = brief;
  const modelled = modelledRolesOf(entry);
  const [dummies, real] = partition(inspection.parameters, (each) => isDummy(each, modelled));
  const matches = matchRoles(real, modelled, job.things);
  const unlisted = model.parameters.filter((each) => !modelled.some((role) => role.model === each));
  const left = real.filter((each) => !matches.some(({ parameters }) => parameters.includes(each)));
  const optional = unlisted.map((each) => ({ ...roleOf(each), required: false }));
  return {
    inspection,
    dummies,
    extras: matchRoles(left, optional, job.things).filter(
      ({ parameters }) => parameters.length > 0,
    ),
    matches,
    prompt,
    world: [
      ...[job, ...neighbours].flatMap((each) =>
        [each.does, each.verbs, each.things, each.requests, each.returns].flat(),
      ),
      ...background,
      inspection.tool.description,
      model.tool.description,
      ...model.parameters.map(({ description }) => description),
    ],
  };
});

/** A parameter that only resembles an optional role may be an extra one, and is not held to it. */
export const firmMatchesOf = ({ matches }: Design): RoleMatch[] =>
  matches.filter(({ role, isGuess }) => role.required || !isGuess);

/** Each parameter that plays a role, with that role. */
export function parametersWithRoles(
  design: Design,
): { role: ModelledRole; parameter: Parameter }[] {
  return firmMatchesOf(design).flatMap(({ role, parameters }) =>
    parameters.map((parameter) => ({ role, parameter })),
  );
}

/** A confirmation or a ruling follows the quote, and must not follow the words to another parameter. */
export const quoteOf = ({ path, description }: Parameter): string => `${path}: ${description}`;

/** The solution's words for a parameter, or else for its first, to compare with. */
export function modelFor(parameter: Parameter, { matches, extras }: Design): string | undefined {
  const own = [...matches, ...extras].find(({ parameters }) => parameters.includes(parameter));
  const model = own?.role.model ?? matches.find(({ role }) => role.model)?.role.model;
  return model && quoteOf(model);
}

export const nameOfRole = ({ role }: Role): string => `the ${role.replaceAll("_", " ")}`;

export const pathsOf = (parameters: Parameter[]): string =>
  listOf(parameters.map(({ path }) => code(path)));

export function faultIn(parameter: Parameter, { role }: Role, message: string): Fault {
  return { ...fail(message), pointer: parameter.pointer, role };
}

/** Which parameter plays a role is itself a reading of English. */
export const disputable = (fault: Fault): Fault => ({ ...fault, disputable: true });
