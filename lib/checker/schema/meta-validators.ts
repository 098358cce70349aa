/** The build of the workers and the command line replaces this file with the same validators, already compiled. */
import type { ValidateFunction } from "ajv";
import { createAjv, DRAFT_URIS, type Draft } from "./dialect";

const compiled: Partial<Record<Draft, ValidateFunction>> = {};

export function metaValidator(draft: Draft): ValidateFunction {
  return (compiled[draft] ??= createAjv(draft).getSchema(DRAFT_URIS[draft]) as ValidateFunction);
}
