/** Gemini's `parameters`, which is an OpenAPI schema written as a protocol buffer. */
import { snakeCase } from "es-toolkit";
import {
  childPointer,
  isObject,
  listAt,
  pointerKeys,
  valueAt,
  type Json,
  type JsonObject,
} from "../json";
import { subschemasOf } from "./walk";

const COUNTS = ["Items", "Length", "Properties"].flatMap((each) => [`min${each}`, `max${each}`]);
const IN_SNAKE_CASE = new Map(
  [...COUNTS, "anyOf", "propertyOrdering", "additionalProperties"].map((keyword) => [
    snakeCase(keyword),
    keyword,
  ]),
);

const isNumeral = (value: Json | undefined): boolean =>
  typeof value === "string" && /^-?\d+(?:\.\d+)?$/.test(value);

/** Google's way to list numbers, whose members it wants in quotes. */
export const isNumberEnum = (schema: JsonObject): schema is JsonObject & { enum: Json[] } =>
  (schema.type === "integer" || schema.type === "number") && Array.isArray(schema.enum);

function respell(schema: JsonObject): void {
  for (const [key, value] of Object.entries(schema)) {
    const keyword = IN_SNAKE_CASE.get(key);
    const isRespelled = keyword !== undefined && !(keyword in schema);
    // To a protocol buffer, null is a field that was left out.
    const isUnset = value === null && key !== "default" && key !== "const";
    if (isRespelled || isUnset) Reflect.deleteProperty(schema, key);
    if (isRespelled && !isUnset) schema[keyword] = value;
  }
  if (typeof schema.type === "string") schema.type = schema.type.toLowerCase();
  for (const keyword of COUNTS)
    if (isNumeral(schema[keyword])) schema[keyword] = Number(schema[keyword]);
  if (isNumberEnum(schema) && schema.enum.every(isNumeral)) schema.enum = schema.enum.map(Number);
}

/** Types may be in capitals, numbers in quotes and keywords in snake case. */
export function fromOpenApi(original: JsonObject): JsonObject {
  const copy = structuredClone(original);
  const queue = subschemasOf(copy, "");
  for (const { schema } of queue) {
    const branches = listAt(schema.any_of);
    queue.push(...branches.flatMap((branch) => subschemasOf(branch, "")));
    respell(schema);
  }
  return copy;
}

export function withQuotedEnums(original: JsonObject): JsonObject {
  const copy = structuredClone(original);
  for (const { schema } of subschemasOf(copy, ""))
    if (isNumberEnum(schema))
      schema.enum = schema.enum.map((member) =>
        typeof member === "number" ? String(member) : member,
      );
  return copy;
}

/** A pointer into what `fromOpenApi` made, with each keyword as `root` spells it. */
export function pointerAsWritten(root: Json, pointer: string): string {
  let written = "";
  let holder: Json | undefined = root;
  for (const key of pointerKeys(pointer)) {
    const snake = snakeCase(key);
    const isRespelled: boolean =
      IN_SNAKE_CASE.get(snake) === key && isObject(holder) && !(key in holder) && snake in holder;
    const step = childPointer("", isRespelled ? snake : key);
    written += step;
    holder = valueAt(holder, step);
  }
  return written;
}
