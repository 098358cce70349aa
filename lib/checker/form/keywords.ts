/** The keywords that the form has a field for, and the values that each field can hold. */
import { isObject, type Json } from "../json";

export const TYPES = ["string", "integer", "number", "boolean", "array", "object"] as const;
export type TypeName = (typeof TYPES)[number];

/** How a field's text stands for a value. A `count` is a whole number that is not negative. */
export type Kind = "string" | "integer" | "number" | "count" | "boolean";

const BOUNDS = {
  minimum: "number",
  maximum: "number",
  exclusiveMinimum: "number",
  exclusiveMaximum: "number",
} as const;

export const SETTINGS = {
  string: {
    format: "string",
    default: "string",
    minLength: "count",
    maxLength: "count",
    pattern: "string",
  },
  integer: { ...BOUNDS, default: "integer" },
  number: { ...BOUNDS, default: "number" },
  boolean: { default: "boolean" },
  array: { minItems: "count", maxItems: "count", uniqueItems: "boolean" },
  object: {},
} as const satisfies Record<TypeName, Record<string, Kind>>;

export type Keyword = { [Type in TypeName]: keyof (typeof SETTINGS)[Type] }[TypeName];

export const settingsOf = (type: TypeName | undefined): [Keyword, Kind][] =>
  type ? (Object.entries(SETTINGS[type]) as [Keyword, Kind][]) : [];

export const canListValues = (type?: TypeName): type is "string" | "integer" | "number" =>
  type === "string" || type === "integer" || type === "number";

export function isOfKind(value: Json, kind: Kind): boolean {
  // A field of one line would drop a line break without a word.
  if (kind === "string") return typeof value === "string" && !/[\n\r]/.test(value);
  if (kind === "count") return Number.isInteger(value) && Number(value) >= 0;
  return kind === "integer" ? Number.isInteger(value) : typeof value === kind;
}

/** JSON's source for what was typed, if that is a value of this kind. A number keeps its digits. */
export function sourceFor(typed: string, kind: Kind): string | undefined {
  if (kind === "string") return JSON.stringify(typed);
  if (kind === "boolean") return /^(?:true|false)$/.test(typed) ? typed : undefined;
  const match = /^(?:\+|([-−]))?(?=\.?\d)0*(\d*)(?:\.(\d*))?(e[+-]?\d+)?$/i.exec(typed.trim());
  if (!match) return undefined;
  const [, minus, whole, fraction, exponent = ""] = match;
  const source = `${minus ? "-" : ""}${whole || 0}${fraction ? `.${fraction}` : ""}${exponent}`;
  return Number.isFinite(Number(source)) && isOfKind(Number(source), kind) ? source : undefined;
}

/** Whether a schema of this type has a field that can show this keyword with this value. */
export function hasField(
  type: TypeName | undefined,
  keyword: string,
  value: Json,
  isOpenApi: boolean,
): boolean {
  switch (keyword) {
    case "description":
      return typeof value === "string";
    case "items":
      return type === "array" && isObject(value);
    case "properties":
      return type === "object" && isObject(value);
    case "required":
      return type === "object" && Array.isArray(value);
    case "additionalProperties":
      return type === "object" && typeof value === "boolean";
    case "enum": {
      if (!canListValues(type) || !Array.isArray(value)) return false;
      // Google wants the numbers of an enum in quotes.
      const isQuoted = (member: Json): boolean =>
        isOpenApi && typeof member === "string" && sourceFor(member, type) !== undefined;
      const members = value.filter((member) => member !== null);
      return members.length > 0 && members.every((each) => isOfKind(each, type) || isQuoted(each));
    }
    default: {
      const kind = settingsOf(type).find(([name]) => name === keyword)?.[1];
      // An empty field means that the keyword is left out.
      return kind !== undefined && value !== "" && isOfKind(value, kind);
    }
  }
}
