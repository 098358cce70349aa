import { arrayItemsMissing } from "./array-items-missing";
import { boundsMismatch } from "./bounds-mismatch";
import { defaultMismatch } from "./default-mismatch";
import { descriptionMissing } from "./description-missing";
import { descriptionThin } from "./description-thin";
import { enumMismatch } from "./enum-mismatch";
import { enumMissing } from "./enum-missing";
import { formatMismatch } from "./format-mismatch";
import { keywordUnknown } from "./keyword-unknown";
import { nameInvalid } from "./name-invalid";
import { nameStyle } from "./name-style";
import { nameVague } from "./name-vague";
import { parameterDescriptionMissing } from "./parameter-description-missing";
import { parameterDescriptionThin } from "./parameter-description-thin";
import { parameterFormatMissing } from "./parameter-format-missing";
import { parameterTypeMissing } from "./parameter-type-missing";
import { parameterTypeUnfit } from "./parameter-type-unfit";
import { parametersUndeclared } from "./parameters-undeclared";
import { requiredMismatch } from "./required-mismatch";
import { requiredUnknown } from "./required-unknown";
import { schemaInvalid } from "./schema-invalid";
import { schemaMisplaced } from "./schema-misplaced";
import { schemaRoot } from "./schema-root";
import { unitMismatch } from "./unit-mismatch";
import { valueInvalid } from "./value-invalid";
import type { Rule } from "./rule";

export const RULES: Rule[] = [
  arrayItemsMissing,
  boundsMismatch,
  defaultMismatch,
  descriptionMissing,
  descriptionThin,
  enumMismatch,
  enumMissing,
  formatMismatch,
  keywordUnknown,
  nameInvalid,
  nameStyle,
  nameVague,
  parameterDescriptionMissing,
  parameterDescriptionThin,
  parameterFormatMissing,
  parameterTypeMissing,
  parameterTypeUnfit,
  parametersUndeclared,
  requiredMismatch,
  requiredUnknown,
  schemaInvalid,
  schemaMisplaced,
  schemaRoot,
  unitMismatch,
  valueInvalid,
];

/** The rules that find two parts of a definition contradicting each other. */
export const MISMATCH_RULES = [
  "bounds-mismatch",
  "default-mismatch",
  "enum-mismatch",
  "format-mismatch",
  "required-mismatch",
  "required-unknown",
  "unit-mismatch",
  "value-invalid",
];
