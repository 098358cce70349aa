import { compilePattern } from "../../../checker/calls/validate";
import type { Json } from "../../../checker/json";
import { namesSense, saysSense } from "../../../checker/meaning/roles/cues";
import { affirmedPart } from "../../../checker/prose/asides";
import { normalise } from "../../../checker/prose/normalise";
import { temporalKind } from "../../../checker/prose/temporal";
import { anyOf, pattern, spaced } from "../../../checker/prose/words";
import { refusalOf } from "../../../checker/rules/value-invalid";
import {
  descriptionPointer,
  hasOnlyType,
  isNumeric,
  keywordOf,
  type Parameter,
} from "../../../checker/schema/parameters";
import { code, literal, quote } from "../../../checker/wording";
import { fail } from "../../result";
import {
  disputable,
  faultIn,
  nameOfRole,
  playersOf,
  type Design,
  type Fault,
  type ModelledRole,
} from "./design";
import { isRestricted, samplesOf, valuesShownIn, wrongCall } from "./samples";

/** The role's examples, or else the codes that both the solution and the prompt show. */
function realValuesOf({ examples, model, type }: ModelledRole, prompt: string): Json[] {
  if (examples) return examples;
  if (!model || type !== "string") return [];
  const form = keywordOf(model, "pattern");
  const shown = valuesShownIn(model.description).filter((value) => prompt.includes(value));
  const fitting = form
    ? valuesShownIn(prompt).filter((value) => compilePattern(String(form.value)).test(value))
    : [];
  return [...shown, ...fitting];
}

/** A value as a call would carry it: `48213` is a number for an integer, and one of a list for an array. */
function carried(value: Json, parameter: Parameter): Json {
  if (hasOnlyType(parameter, "array")) return [value];
  if (hasOnlyType(parameter, "string")) return String(value);
  return isNumeric(parameter) && Number.isFinite(Number(value)) ? Number(value) : value;
}

function refusedRealValue(parameter: Parameter, role: ModelledRole, design: Design): Fault[] {
  if (parameter.types.includes("object")) return [];
  return realValuesOf(role, design.prompt).flatMap((real) => {
    const value = carried(real, parameter);
    const refusal = refusalOf(value, parameter, design.inspection);
    if (!refusal) return [];
    const message = `${literal(value)} is a real value for ${nameOfRole(role)}, and ${code(parameter.path)} refuses it: ${refusal.reason}.`;
    const note = "This is a right call.";
    const calls = wrongCall(design, { parameter, value, accepted: false, note });
    return [{ ...faultIn(parameter, role, message), calls }];
  });
}

/** The brief knows the thing by a code, and the parameter asks for a name or an address. */
function asksForOther(parameter: Parameter, role: ModelledRole): Fault[] {
  const { name, description } = parameter;
  const [example] = role.examples ?? [];
  const isCode = typeof example === "string" && role.model && namesSense(role.model.name, "id");
  const isOther = namesSense(name, "name") || namesSense(name, "person");
  if (!isCode || !isOther || saysSense(description, "id") || description.includes(example))
    return [];
  const message = `${code(parameter.path)} asks for something else than a value such as ${literal(example)}, by which the system knows ${nameOfRole(role)}.`;
  return [disputable(faultIn(parameter, role, message))];
}

function refusesEverything(parameter: Parameter, role: ModelledRole, design: Design): Fault[] {
  const bound = (keyword: string): number => Number(keywordOf(parameter, keyword)?.value);
  const isCrossed = [
    ["minimum", "maximum"],
    ["exclusiveMinimum", "maximum"],
    ["minLength", "maxLength"],
    ["minItems", "maxItems"],
  ].some(([least = "", most = ""]) => bound(least) > bound(most));
  const isShut = ["maxLength", "maxItems"].some((most) => bound(most) === 0);
  // The samples of a format cover all its forms, as those of a pattern or a length cannot.
  const isFormatShut =
    hasOnlyType(parameter, "string") &&
    temporalKind(parameter) === "moment" &&
    keywordOf(parameter, "format") !== undefined &&
    (keywordOf(parameter, "pattern") ?? keywordOf(parameter, "maxLength")) !== undefined &&
    samplesOf(parameter, design).every((value) => refusalOf(value, parameter, design.inspection));
  if (!isCrossed && !isShut && !isFormatShut) return [];
  const message = `No value meets all the constraints of ${code(parameter.path)}, so no call can give ${nameOfRole(role)}.`;
  return [faultIn(parameter, role, message)];
}

const ENDLESS = anyOf(
  "indefinite*, open[ -]ended, for ?ever, further notice, unlimited, permanent*, endless",
);
/** "Send 0 for indefinite", and not "For a permanent stop, cancel instead". */
const OFFER = pattern`\b(?:use|pass|send|or|means|\d for)\b[^.;]{0,25}${ENDLESS}`;

function endless(parameter: Parameter, role: ModelledRole, { inspection }: Design): Fault[] {
  if (!role.finite) return [];
  const names = [...(parameter.choices ?? []), ...inspection.parameters.map(({ name }) => name)];
  const offer =
    names.map(String).find((each) => ENDLESS.test(spaced(each))) ??
    OFFER.exec(normalise(affirmedPart(parameter.description)))?.[0];
  if (!offer) return [];
  const message = `With ${quote(offer)}, a call can leave ${nameOfRole(role)} open, which the brief does not allow. Take it out.`;
  return [disputable(faultIn(parameter, role, message))];
}

/** What the schema does with the values that the brief calls for. */
export function trialFaults(design: Design): Fault[] {
  return playersOf(design).flatMap(({ role, parameter }) => [
    ...refusedRealValue(parameter, role, design).slice(0, 1),
    ...asksForOther(parameter, role),
    ...refusesEverything(parameter, role, design),
    ...endless(parameter, role, design),
  ]);
}

/** Codes that a description shows and its own schema refuses. Dates have a rule of their own. */
export function refusedOwnExamples(design: Design): Fault[] {
  const { inspection } = design;
  return inspection.parameters.flatMap((parameter) => {
    if (!hasOnlyType(parameter, "string") || !isRestricted(parameter) || temporalKind(parameter))
      return [];
    const shown = valuesShownIn(affirmedPart(parameter.description));
    const refusals = shown.map((value) => refusalOf(value, parameter, inspection));
    const [[value], [refusal]] = [shown, refusals];
    if (!value || !refusal || refusals.includes(undefined)) return [];
    const message = `The description of ${code(parameter.path)} shows ${code(value)}, which its own schema refuses: ${refusal.reason}. Make them agree.`;
    const note = "This call follows the description.";
    return [
      disputable({
        ...fail(message),
        pointer: descriptionPointer(parameter),
        quote: parameter.description,
        calls: wrongCall(design, { parameter, value, accepted: false, note }),
      }),
    ];
  });
}
