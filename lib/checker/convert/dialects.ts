/** Conversion works on draft 2020-12, so other spellings are brought to it first. */
import { pick } from "es-toolkit";
import { isObject, listAt, type Json, type JsonObject } from "../json";
import { subschemasOf, type Subschema } from "../schema/walk";
import { propertiesOf, requiredOf } from "../targets/restrictions/each";
import type { Change } from "../targets/target";
import { code, listOf } from "../wording";
import { allowNull, moveToDescription, without } from "./describe";

export type PlacedChange = Change & { pointer: string };

type Respelling = (schema: JsonObject) => string | false;

const exclusiveBound =
  (side: "Minimum" | "Maximum"): Respelling =>
  (schema) => {
    const [keyword, bound] = [`exclusive${side}`, side.toLowerCase()];
    if (typeof schema[keyword] !== "boolean") return false;
    if (without(schema, keyword) && bound in schema) schema[keyword] = without(schema, bound);
    return `Wrote the boolean ${code(keyword)} as the bound itself.`;
  };

const requiredFlags: Respelling = (schema) => {
  const flagged = Object.entries(propertiesOf(schema)).flatMap(([name, property]) =>
    isObject(property) && typeof property.required === "boolean"
      ? [{ name, isRequired: without(property, "required") }]
      : [],
  );
  if (flagged.length === 0) return false;
  schema.required = [
    ...new Set([
      ...requiredOf(schema),
      ...flagged.filter(({ isRequired }) => isRequired).map(({ name }) => name),
    ]),
  ];
  return "Gathered the `required` flags of its properties into a list.";
};

const nullable: Respelling = (schema) => {
  if (typeof schema.nullable !== "boolean") return false;
  const widened = without(schema, "nullable") ? allowNull({ ...schema }) : { ...schema };
  for (const keyword of Object.keys(schema)) without(schema, keyword);
  Object.assign(schema, widened);
  return "Wrote `nullable` as a type that allows null.";
};

const toPrefixItems: Respelling = (schema) => {
  if (!Array.isArray(schema.items)) return false;
  schema.prefixItems = without(schema, "items");
  if ("additionalItems" in schema) schema.items = without(schema, "additionalItems");
  return "Wrote a list under `items` as `prefixItems`.";
};

const fromPrefixItems: Respelling = (schema) => {
  if (!Array.isArray(schema.prefixItems)) return false;
  if ("items" in schema) schema.additionalItems = without(schema, "items");
  schema.items = without(schema, "prefixItems");
  return "Wrote `prefixItems` as draft 7 does, as a list under `items`.";
};

/** Draft 2019-09 split `dependencies` in two. */
const splitDependencies: Respelling = (schema) => {
  const { dependencies } = schema;
  if (!isObject(dependencies)) return false;
  without(schema, "dependencies");
  for (const [name, demand] of Object.entries(dependencies)) {
    const keyword = Array.isArray(demand) ? "dependentRequired" : "dependentSchemas";
    const present = schema[keyword];
    schema[keyword] = { [name]: demand, ...(isObject(present) && present) };
  }
  return "Wrote `dependencies` as draft 2020-12 does, as `dependentRequired` or `dependentSchemas`.";
};

const joinDependencies: Respelling = (schema) => {
  const given = ["dependentRequired", "dependentSchemas"].filter((keyword) => keyword in schema);
  if (given.length === 0) return false;
  const joined = new Map<string, Json>();
  for (const keyword of given)
    for (const [name, demand] of Object.entries(without(schema, keyword) ?? {})) {
      const required = joined.get(name);
      joined.set(name, required ? { allOf: [{ required }, demand] } : demand);
    }
  schema.dependencies = Object.fromEntries(joined);
  return `Wrote ${listOf(given.map(code))} as draft 7 does, as \`dependencies\`.`;
};

const toAnchor: Respelling = (schema) => {
  if (typeof schema.$id !== "string" || !/^#[A-Za-z_]/.test(schema.$id)) return false;
  schema.$anchor = String(without(schema, "$id")).slice(1);
  return "Wrote an `$id` that names a place as `$anchor`.";
};

const fromAnchor: Respelling = (schema) => {
  if (typeof schema.$anchor !== "string" || "$id" in schema) return false;
  schema.$id = `#${String(without(schema, "$anchor"))}`;
  return "Wrote `$anchor` as draft 7 does, as `$id`.";
};

const inWords =
  (keyword: string): Respelling =>
  (schema) =>
    keyword in schema && moveToDescription(schema, keyword).message;

const propertyOrdering: Respelling = (schema) => {
  if (!Array.isArray(schema.propertyOrdering)) return false;
  const properties = propertiesOf(schema);
  const first = schema.propertyOrdering
    .map(String)
    .filter((name) => Object.hasOwn(properties, name));
  without(schema, "propertyOrdering");
  if (first.length > 0) schema.properties = { ...pick(properties, first), ...properties };
  return "Put the properties in the order of `propertyOrdering`, and removed it.";
};

const example: Respelling = (schema) => {
  if (!("example" in schema)) return false;
  const others = listAt(schema.examples);
  schema.examples = [without(schema, "example"), ...others];
  return "Wrote `example` as `examples`.";
};

const enumFormat: Respelling = (schema) =>
  schema.format === "enum" &&
  (without(schema, "format"), 'Removed `"format": "enum"`, which only Gemini needs.');

const dialectLine: Respelling = (schema) =>
  "$schema" in schema && (without(schema, "$schema"), "Removed `$schema`.");

function respell(root: JsonObject, pointer: string, respellings: Respelling[]): PlacedChange[] {
  const changesAt = (
    { schema, pointer: at }: Subschema,
    respelling: Respelling,
  ): PlacedChange[] => {
    const message = respelling(schema);
    return message ? [{ pointer: at, message }] : [];
  };
  // Innermost first, since a respelling may copy what is inside it.
  return respellings.flatMap((respelling) =>
    subschemasOf(root, pointer)
      .reverse()
      .flatMap((each) => changesAt(each, respelling)),
  );
}

export const fromGeminiKeywords = (root: JsonObject, pointer: string): PlacedChange[] =>
  respell(root, pointer, [propertyOrdering, example, enumFormat]);

export const toDraft2020 = (
  root: JsonObject,
  pointer: string,
  { keepsNullable }: { keepsNullable: boolean },
): PlacedChange[] =>
  respell(root, pointer, [
    dialectLine,
    requiredFlags,
    exclusiveBound("Minimum"),
    exclusiveBound("Maximum"),
    toPrefixItems,
    splitDependencies,
    toAnchor,
    ...(keepsNullable ? [] : [nullable]),
  ]);

export const toDraft07 = (root: JsonObject, pointer: string): PlacedChange[] =>
  respell(root, pointer, [
    fromPrefixItems,
    joinDependencies,
    fromAnchor,
    ...["unevaluatedProperties", "unevaluatedItems", "minContains", "maxContains"].map(inWords),
  ]);
