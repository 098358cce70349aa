/** `if`, `then` and `else` mean something only together, so they move into words together. */
import { isObject, type Json, type JsonObject } from "../json";
import { inlineJson } from "../json-layout";
import { propertiesOf, requiredOf } from "../targets/restrictions/each";
import { listOf } from "../wording";

export const CONDITION_KEYWORDS = ["if", "then", "else"];

const hasOnly = (value: Json | undefined, ...keywords: string[]): value is JsonObject =>
  isObject(value) && Object.keys(value).every((keyword) => keywords.includes(keyword));

/** "notice is "post"". A property that is left out passes an `if`, unless one of the two requires it. */
function testInWords(test: Json | undefined, owner: JsonObject): string | undefined {
  if (!hasOnly(test, "properties", "required")) return undefined;
  const properties = propertiesOf(test);
  const present = [...requiredOf(test), ...requiredOf(owner)];
  const clauses = [...new Set([...Object.keys(properties), ...requiredOf(test)])].map((name) => {
    if (!Object.hasOwn(properties, name)) return `${name} is given`;
    const property = properties[name];
    if (!hasOnly(property, "const") && !hasOnly(property, "enum")) return undefined;
    const values = property.const === undefined ? property.enum : [property.const];
    if (!Array.isArray(values) || values.length === 0) return undefined;
    const orAbsent = present.includes(name) ? [] : ["left out"];
    return `${name} is ${listOf([...values.map(inlineJson), ...orAbsent], "or")}`;
  });
  return clauses.length > 0 && clauses.every(Boolean) ? clauses.join(" and ") : undefined;
}

function demandInWords(demand: Json | undefined): string | undefined {
  const names = hasOnly(demand, "required") ? requiredOf(demand) : [];
  return names.length > 0
    ? `${listOf(names)} ${names.length > 1 ? "are" : "is"} required`
    : undefined;
}

/** In words if it is simple, and otherwise as it was written. */
export function conditionInWords(condition: JsonObject, owner: JsonObject): string {
  const test = testInWords(condition.if, owner);
  const [then, otherwise] = [demandInWords(condition.then), demandInWords(condition.else)];
  if (!test || !then || ("else" in condition && !otherwise))
    return `Must also satisfy ${inlineJson(condition)}.`;
  return `When ${test}, ${then}.${otherwise ? ` Otherwise ${otherwise}.` : ""}`;
}
