import { childPointer, isObject, type JsonObject } from "../../json";
import type { Subschema } from "../../schema/walk";
import type { Violation, Offer, Test } from "../target";

type Found = Violation | Violation[] | false | undefined;

export function eachTool(rule: string, find: (offer: Offer) => Found): Test {
  return { rule, find: (offers) => offers.flatMap((offer) => find(offer) || []) };
}

export function eachSchema(
  rule: string,
  find: (subschema: Subschema, offer: Offer) => Found,
): Test {
  return eachTool(rule, (offer) => offer.subschemas.flatMap((each) => find(each, offer) || []));
}

export const hasType = (schema: JsonObject, type: string): boolean =>
  schema.type === type || (Array.isArray(schema.type) && schema.type.includes(type));

export const isObjectSchema = (schema: JsonObject): boolean =>
  hasType(schema, "object") || (schema.type === undefined && isObject(schema.properties));

export const propertiesOf = (schema: JsonObject): JsonObject =>
  isObject(schema.properties) ? schema.properties : {};

export function requiredOf({ required }: JsonObject): string[] {
  return Array.isArray(required) ? required.filter((name) => typeof name === "string") : [];
}

export function optionalOf(schema: JsonObject): string[] {
  const required = new Set(requiredOf(schema));
  return Object.keys(propertiesOf(schema)).filter((name) => !required.has(name));
}

export const propertyPointer = (pointer: string, name: string): string =>
  childPointer(pointer, "properties", name);
