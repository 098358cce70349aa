import { matchRoles, type Match } from "../../../checker/meaning/roles";
import type { Parameter } from "../../../checker/schema/parameters";
import { code, listOf } from "../../../checker/wording";
import type { Inspection } from "../../definition/inspect";
import { fail, type Verdict } from "../../result";
import type { Entry } from "../entries";
import type { Role } from "./spec";

export type ModelledRole = Role & { model?: Parameter };
export type RoleMatch = Match<ModelledRole>;

/** A learner's tool, with the parameters that play each role. */
export type Design = {
  inspection: Inspection;
  matches: RoleMatch[];
  /** What the learner was told. */
  prompt: string;
  /** Every text that is known to be about this tool's world. */
  world: string[];
};

/** A verdict that does not pass, with the role that it concerns, if only one. */
export type Fault = Verdict & { role?: string };

export function designOf({ brief, roles, inspection, model }: Entry): Design {
  const { job, neighbours, background } = brief;
  const modelled = matchRoles(model.parameters, roles, job.things).map(({ role, parameters }) => ({
    ...role,
    model: parameters[0],
  }));
  return {
    inspection,
    matches: matchRoles(inspection.parameters, modelled, job.things),
    prompt: background.join("\n"),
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
}

/** A parameter that only resembles an optional role may be an extra one, and is not held to it. */
export const firmMatchesOf = ({ matches }: Design): RoleMatch[] =>
  matches.filter(({ role, isGuess }) => role.required || !isGuess);

/** Each parameter that plays a role, with that role. */
export function playersOf(design: Design): { role: ModelledRole; parameter: Parameter }[] {
  return firmMatchesOf(design).flatMap(({ role, parameters }) =>
    parameters.map((parameter) => ({ role, parameter })),
  );
}

export const nameOfRole = ({ role }: Role): string => `the ${role.replaceAll("_", " ")}`;

export const pathsOf = (parameters: Parameter[]): string =>
  listOf(parameters.map(({ path }) => code(path)));

export function faultIn(parameter: Parameter, { role }: Role, message: string): Fault {
  return { ...fail(message), pointer: parameter.pointer, role };
}

/** Which parameter plays a role is itself a reading of English. */
export const disputable = (fault: Fault): Fault => ({ ...fault, disputable: true });
