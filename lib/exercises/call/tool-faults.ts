import { metaErrors } from "../../checker/schema/meta-errors";
import { code } from "../../checker/wording";
import type { FieldFault } from "../base-spec";
import { repeatedTexts } from "../repeated-texts";
import type { CallExercise } from "./spec";

/** The solution tries only one tool's schema, and students read them all. */
export function toolFaults({ tools }: CallExercise): FieldFault[] {
  const invalid = tools.flatMap(({ parameters }, index) => {
    const [error] = metaErrors(parameters);
    if (!error) return [];
    const message = `is not valid JSON Schema. Check the value at ${code(error.instancePath)}.`;
    return [{ at: ["tools", index, "parameters"], message }];
  });
  const names = tools.map(({ name }) => ({ text: name }));
  return [...repeatedTexts(["tools"], names), ...invalid];
}
