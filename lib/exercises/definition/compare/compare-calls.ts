import { minBy } from "es-toolkit";
import { validatorFor } from "../../../checker/calls/validate";
import { childPointer, isObject, isWithin, valueAt } from "../../../checker/json";
import type { Json, JsonObject } from "../../../checker/json";
import { hasFields, type Parameter } from "../../../checker/schema/parameters";
import { subschemasOf, type Subschema } from "../../../checker/schema/walk";
import { code } from "../../../checker/wording";
import { fail, type ShownCall, type Verdict } from "../../result";
import type { Inspection } from "../inspect";
import type { Comparison } from "../requirement-spec";
import { wronglyAccepted, wronglyRefused } from "../try-calls";
import { probesFor } from "./probes";

/** A definition, with the parameter that is being compared. */
export type Side = { definition: Inspection; parameter: Parameter };

function withValue(call: Json | undefined, keys: string[], value: Json): Json {
  const [key, ...inner] = keys;
  if (key === undefined) return value;
  const fields = isObject(call) ? call : {};
  return { ...fields, [key]: withValue(fields[key], inner, value) };
}

/** The parameter's own schemas, and those outside `properties`, which may bear on it too. */
function schemasAbout({ definition, parameter }: Side): Subschema[] {
  const properties = childPointer(definition.tool.pointers.schema, "properties");
  return [
    ...subschemasOf(parameter.variants[0]?.schema, parameter.pointer),
    ...definition.subschemas.filter(({ pointer }) => !isWithin(pointer, properties)),
  ];
}

/** Whether the prompt leaves it to the learner to accept this value or not. */
export function opennessOf({ open }: Comparison): (value: Json) => boolean {
  if (!open) return () => false;
  const validate = validatorFor(open);
  return (value) => validate(value).length === 0;
}

/** Varies one argument of a good call, and reports the first call on which the two disagree. */
export function compareCalls(
  comparison: Comparison,
  answer: Side,
  solution: Side,
  goodCalls: JsonObject[],
): Verdict[] {
  const { parameter: path, because, open } = comparison;
  const keys = path.split(".");
  const pointer = childPointer("", ...keys);
  const base = minBy(goodCalls, (call) => JSON.stringify(call).length) ?? {};
  const examples = goodCalls
    .map((call) => valueAt(call, pointer))
    .filter((value) => value !== undefined);

  // A fault in another parameter is for another line to report.
  const elsewhere = answer.definition
    .validate(base)
    .filter((refusal) => !isWithin(refusal.pointer, pointer))
    .map(({ reason }) => reason);
  const isOpen = opennessOf(comparison);

  const schemas = [...[answer, solution].flatMap(schemasAbout), ...subschemasOf(open, "")];

  const failure = (fault: string, call: ShownCall): Verdict[] => [
    { ...fail(`${code(path)} ${fault}.`), calls: [call], pointer: answer.parameter.pointer },
  ];
  for (const value of probesFor(schemas, examples)) {
    // The fields of an object have comparisons of their own.
    if (isObject(value) && hasFields(solution.parameter, solution.definition.parameters)) continue;
    if (isOpen(value)) continue;
    const call = withValue(base, keys, value);
    const refusals = answer.definition.validate(call).map(({ reason }) => reason);
    const reason = refusals.find((each) => !elsewhere.includes(each));
    const isGood = solution.definition.validate(call).length === 0;
    if (isGood === (reason === undefined)) continue;
    return reason
      ? failure("refuses a value that it should allow", wronglyRefused({ call, because }, reason))
      : failure(
          "allows a value that it should not",
          wronglyAccepted({ call, because }, refusals[0]),
        );
  }
  return [];
}
