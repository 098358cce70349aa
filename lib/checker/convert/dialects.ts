/** Conversion works on draft 2020-12, so other spellings are brought to it first. */
import { isObject, type JsonObject } from "../json";
import { subschemasOf, type Subschema } from "../schema/walk";
import { propertiesOf, requiredOf } from "../targets/restrictions/each";
import type { Change } from "../targets/target";
import { code } from "../wording";
import { allowNull, without } from "./describe";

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

export const toDraft2020 = (root: JsonObject, pointer: string): PlacedChange[] =>
  respell(root, pointer, [
    dialectLine,
    requiredFlags,
    exclusiveBound("Minimum"),
    exclusiveBound("Maximum"),
    toPrefixItems,
    nullable,
  ]);

export const toDraft07 = (root: JsonObject, pointer: string): PlacedChange[] =>
  respell(root, pointer, [fromPrefixItems]);
