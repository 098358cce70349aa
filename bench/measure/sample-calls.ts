import { validatorFor } from "@/lib/checker/calls/validate";
import { isObject, type Json, type JsonObject } from "@/lib/checker/json";
import { referencedBy } from "@/lib/checker/schema/references";
import { propertiesOf, requiredOf } from "@/lib/checker/targets/restrictions/each";

const MAX_DEPTH = 6;
const FORMATS: Record<string, string> = {
  "date-time": "2027-03-05T14:00:00Z",
  date: "2027-03-05",
  uri: "https://example.com/",
  email: "a@example.com",
};

/** Variant 0 has only what is required. The others have everything, and take different branches. */
function sampleOf(
  schema: Json | undefined,
  root: JsonObject,
  variant: number,
  depth: number,
): Json {
  if (!isObject(schema) || depth > MAX_DEPTH) return "text";
  const pick = (choices: Json): Json | undefined =>
    Array.isArray(choices) ? choices[variant % choices.length] : choices;
  const inner = (each: Json | undefined): Json => sampleOf(each, root, variant, depth + 1);
  const branches = schema.anyOf ?? schema.oneOf ?? schema.allOf;
  if (schema.$ref) return inner(referencedBy(schema, root));
  if (schema.const !== undefined) return schema.const;
  if (schema.enum) return pick(schema.enum) ?? null;
  if (branches && !schema.properties) return inner(pick(branches));
  const type = pick(schema.type ?? "string");
  if (type === "object") {
    const names = variant === 0 ? requiredOf(schema) : Object.keys(propertiesOf(schema));
    return Object.fromEntries(names.map((name) => [name, inner(propertiesOf(schema)[name])]));
  }
  if (type === "array") return [inner(schema.items)];
  if (type === "integer" || type === "number") return Math.max(1, Number(schema.minimum ?? 1));
  if (type === "boolean") return true;
  return type === "null" ? null : (FORMATS[String(schema.format)] ?? "text");
}

export function validCallsTo(schema: Json | undefined): Json[] {
  if (!isObject(schema)) return [];
  const validate = validatorFor(schema);
  return [0, 1, 2, 3]
    .map((variant) => sampleOf(schema, schema, variant, 0))
    .filter((call) => validate(call).length === 0);
}
