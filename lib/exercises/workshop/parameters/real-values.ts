import { compilePattern } from "../../../checker/calls/validate";
import type { Json } from "../../../checker/json";
import { examplesIn } from "../../../checker/prose/examples";
import {
  hasOnlyType,
  isNumeric,
  keywordOf,
  type Parameter,
} from "../../../checker/schema/parameters";
import type { ModelledRole } from "./design";

/** The role's examples, or else the codes that both the solution and the prompt show. */
function examplesOf({ examples, model, type }: ModelledRole, prompt: string): Json[] {
  if (examples) return examples;
  if (!model || type !== "string") return [];
  const form = keywordOf(model, "pattern");
  const shown = examplesIn(model.description).filter(
    (value) => /\d/.test(value) && prompt.includes(value),
  );
  const fitting = form
    ? examplesIn(prompt).filter((value) => compilePattern(String(form.value)).test(value))
    : [];
  return [...shown, ...fitting];
}

/** A value as a call would carry it: `48213` is a number for an integer, and one of a list for an array. */
function carried(value: Json, parameter: Parameter): Json {
  if (hasOnlyType(parameter, "array")) return [value];
  if (hasOnlyType(parameter, "string")) return String(value);
  return isNumeric(parameter) && Number.isFinite(Number(value)) ? Number(value) : value;
}

/** The values that a parameter must accept for its role. */
export function realValuesOf(parameter: Parameter, role: ModelledRole, prompt: string): Json[] {
  if (parameter.types.includes("object")) return [];
  return examplesOf(role, prompt).map((value) => carried(value, parameter));
}
