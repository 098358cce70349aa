import { hasPhrase } from "../../../checker/meaning/roots";
import { normalise } from "../../../checker/prose/normalise";
import { anyOf, spaced } from "../../../checker/prose/words";
import { refusalOf } from "../../../checker/rules/value-invalid";
import { hasOnlyType, type Parameter } from "../../../checker/schema/parameters";
import { code, listOf, literal } from "../../../checker/wording";
import { STRAY } from "../../definition/calls/absurd";
import {
  disputable,
  faultIn,
  nameOfRole,
  parametersWithRoles,
  type Design,
  type Fault,
  type ModelledRole,
} from "./design";
import { wrongCall } from "./wrong-call";

/** A standard closes a set too large to list. */
const STANDARD = anyOf("iso, rfc*, rrule, cron, ical*, iana, bcp");

function leftOpen(parameter: Parameter, role: ModelledRole, design: Design): Fault[] {
  const isText =
    hasOnlyType(parameter, "string") ||
    parameter.itemVariants.some(({ schema }) => schema.type === "string");
  const hasStandard = STANDARD.test(
    normalise(`${spaced(parameter.name)} ${parameter.description}`),
  );
  if (!role.values && (!isText || hasStandard)) return [];
  const message = `${code(parameter.path)} takes any text, though ${nameOfRole(role)} is one of a fixed set. A model may send a value that the system does not know. List the values in an \`enum\`.`;
  const value = hasOnlyType(parameter, "array") ? [STRAY] : STRAY;
  const note = "The system knows no such value.";
  const calls = wrongCall(design, { parameter, value, accepted: true, note });
  return [disputable({ ...faultIn(parameter, role, message), calls })];
}

function unlike(parameter: Parameter, role: ModelledRole, design: Design): Fault[] {
  const choices = (parameter.choices ?? []).filter((choice) => choice !== null);
  const { values } = role;
  if (!values) return lacksNamedValue(parameter, role, design);
  const stray = choices.find((choice) => !values.some((value) => value === choice));
  const missing = values.find((value) => !choices.includes(value));
  if (stray === undefined && missing === undefined) return [];
  const fault =
    stray === undefined
      ? `${code(parameter.path)} refuses ${literal(missing ?? null)}.`
      : `${code(parameter.path)} accepts ${literal(stray)}, which the system does not know.`;
  const message = `${fault} Its \`enum\` must hold exactly ${listOf(values.map(literal))}.`;
  const trial = { parameter, value: stray ?? missing, accepted: stray !== undefined, note: fault };
  return [{ ...faultIn(parameter, role, message), calls: wrongCall(design, trial) }];
}

/** Values as words. `spaced` would take the signs from `c++`. */
const namesOf = ({ choices = [] }: Parameter): string[] =>
  choices
    .filter((choice) => choice !== null)
    .map((choice) => String(choice).replace(/[\w-]+/g, spaced));

/** Where the prompt names every value of the solution, the spelling is free but none may be lost. */
function lacksNamedValue(parameter: Parameter, role: ModelledRole, { prompt }: Design): Fault[] {
  const [named, own] = [role.model ? namesOf(role.model) : [], namesOf(parameter)];
  if (own.length >= named.length || !named.every((value) => hasPhrase(prompt, value))) return [];
  const missing = named.filter((value) => !own.some((each) => hasPhrase(each, value)));
  // Leaving an optional parameter out may stand for one value, such as "none".
  if (!role.required && own.length === named.length - 1) return [];
  const message = `The \`enum\` of ${code(parameter.path)} has no value for ${listOf(missing.map(code), "or")}, which the brief names. No call could ask for it.`;
  return [disputable(faultIn(parameter, role, message))];
}

function closedTooFar(parameter: Parameter, role: ModelledRole): Fault[] {
  const isOpen = ["string", "date", "date-time"].includes(role.type) && !role.orType;
  if (!isOpen || !role.required || role.model?.choices || !parameter.choices) return [];
  const message = `${code(parameter.path)} takes only the values that it lists, but ${nameOfRole(role)} is not one of a fixed set, so most real calls are refused. Remove the list.`;
  return [disputable(faultIn(parameter, role, message))];
}

export function enumFaults(design: Design): Fault[] {
  return parametersWithRoles(design).flatMap(({ role, parameter }) => {
    if (role.type !== "enum") return closedTooFar(parameter, role);
    // One branch of an `anyOf` may take what the `enum` of another refuses.
    const hasOpenBranch =
      parameter.variants.length > 1 &&
      !refusalOf(STRAY, parameter, design.inspection) &&
      !parameter.types.includes("object");
    return parameter.choices && !hasOpenBranch
      ? unlike(parameter, role, design)
      : leftOpen(parameter, role, design);
  });
}
