import { UnusableSchema } from "../../../checker/calls/validate";
import type { Json, JsonObject } from "../../../checker/json";
import { partOfMoment } from "../../../checker/meaning/roles/moments";
import { examplesIn } from "../../../checker/prose/examples";
import { temporalKind } from "../../../checker/prose/temporal";
import { refusalOf } from "../../../checker/rules/value-invalid";
import { fieldsIn, isNumeric, keywordOf, type Parameter } from "../../../checker/schema/parameters";
import { patternSamples } from "../../definition/compare/pattern-samples";
import type { ShownCall } from "../../result";
import { parametersWithRoles, type Design } from "./design";

const DAY = "2027-03-15";
const CLOCK = "09:30";
const MOMENTS = [
  `${DAY}T${CLOCK}:00+01:00`,
  `${DAY}T${CLOCK}:00Z`,
  `${DAY}T${CLOCK}`,
  DAY,
  CLOCK,
  `${CLOCK}:00Z`,
];
const OF_FORMAT = [
  "sam@example.com",
  "https://example.com",
  "PT30M",
  "P7D",
  "3f2b8c1e-7a4d-4e6f-9b0a-5c1d2e3f4a5b",
];

/** Ordinary values for a parameter, the most natural first. Its schema may refuse any of them. */
export function samplesOf(parameter: Parameter, design: Design): Json[] {
  const role = parametersWithRoles(design).find((each) => each.parameter === parameter)?.role;
  const valuesOf = (keyword: string): Json[] => [keywordOf(parameter, keyword)?.value ?? []].flat();
  const own = [...(role?.examples ?? []), ...valuesOf("examples"), ...(parameter.choices ?? [])];
  const shown = examplesIn(parameter.description);
  const fields = fieldsIn(parameter, design.inspection.parameters);
  const objects = fields.length > 0 ? [ordinaryArguments(design, parameter)] : [];
  const part = partOfMoment(parameter);
  const moments =
    temporalKind(parameter) === "moment"
      ? [...(part ? [part === "day" ? DAY : CLOCK] : []), ...MOMENTS]
      : [];
  const numbers = [
    ...shown.map(Number),
    ...valuesOf("default"),
    ...valuesOf("minimum"),
    30,
    1,
    ...valuesOf("maximum"),
  ];
  const patterned = valuesOf("pattern").flatMap((pattern) => patternSamples(String(pattern)));
  const texts = [...shown, ...moments, ...patterned, "…", ...OF_FORMAT];
  if (parameter.types.includes("boolean")) return [false];
  if (isNumeric(parameter)) return [...own, ...numbers.filter(Number.isFinite)];
  const values = [...objects, ...own, ...texts];
  return parameter.types.includes("array")
    ? [...values.map((value) => [value]), [1], []]
    : [...values, {}];
}

const RESTRICTING = [
  "pattern",
  "format",
  "minLength",
  "maxLength",
  "minimum",
  "maximum",
  "exclusiveMinimum",
  "exclusiveMaximum",
];

const isRestricted = ({ variants, itemVariants }: Parameter): boolean =>
  [...variants, ...itemVariants].some(({ schema }) => RESTRICTING.some((each) => each in schema));

function ordinaryValue(parameter: Parameter, design: Design): Json {
  if (parameter.isNullable) return null;
  const samples = samplesOf(parameter, design);
  const isAccepted = (value: Json): boolean =>
    !isRestricted(parameter) || !refusalOf(value, parameter, design.inspection);
  return samples.find(isAccepted) ?? samples[0] ?? null;
}

/** The smallest call that the learner's own parameters allow. */
function ordinaryArguments(design: Design, parent?: Parameter): JsonObject {
  const needed = fieldsIn(parent, design.inspection.parameters).filter((each) => each.isRequired);
  return Object.fromEntries(needed.map((each) => [each.name, ordinaryValue(each, design)]));
}

function argumentsWith(design: Design, parameter: Parameter, value: Json | undefined): JsonObject {
  const { parent, name } = parameter;
  const entries = Object.entries({ ...ordinaryArguments(design, parent), [name]: value });
  const holder = Object.fromEntries(entries.filter(([, each]) => each !== undefined)) as JsonObject;
  if (!parent) return holder;
  return argumentsWith(design, parent, parent.types.includes("array") ? [holder] : holder);
}

/** A call with more would show a reader nothing, and each value costs a trial. */
const MAX_IN_A_SHOWN_CALL = 40;

type Trial = { parameter: Parameter; value: Json | undefined; accepted: boolean; note: string };

/**
 * An ordinary call but for one value, or with it left out, that the schema wrongly accepts or
 * refuses. There is none unless the schema really does so.
 */
export function wrongCall(
  design: Design,
  { parameter, value, accepted, note }: Trial,
): ShownCall[] {
  if (design.inspection.parameters.length > MAX_IN_A_SHOWN_CALL) return [];
  try {
    const call = argumentsWith(design, parameter, value);
    const isAccepted = design.inspection.validate(call).length === 0;
    return isAccepted === accepted ? [{ arguments: call, accepted, isRight: false, note }] : [];
  } catch (error) {
    // The `types` line reports a schema that cannot be used.
    if (error instanceof UnusableSchema) return [];
    throw error;
  }
}
