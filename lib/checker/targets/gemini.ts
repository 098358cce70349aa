import { moveToDescription } from "../convert/describe";
import { collapseNullBranch } from "../convert/rewrite";
import { childPointer, isObject } from "../json";
import {
  descriptionNotText,
  duplicateNames,
  nameCharacters,
  nameLength,
} from "./restrictions/declaration";
import { eachSchema, hasType } from "./restrictions/each";
import { enumMembers, keywordsBeside, keywordsOtherThan, values } from "./restrictions/keywords";
import { mostTools } from "./restrictions/limits";
import { recursion, titlesInDefinitions } from "./restrictions/references";
import {
  booleanSchemas,
  emptyObjects,
  listsWithoutItems,
  propertyNames,
  tupleItems,
  typeLists,
  undeclaredRequired,
  untypedValues,
  withoutItsType,
} from "./restrictions/shapes";
import { restrictions, type Target } from "./target";

const SDK = "@google/genai@3.6.1";
const ERRORS = "errors that users have quoted";
const NAMES = { longest: 128, unsafe: /[^\w.:-]/gu, unsafeStart: /^[^A-Za-z_]/u };
const NUMERIC = ["integer", "number"];

const BOTH = [
  ...restrictions(
    "refused",
    SDK,
    nameCharacters(NAMES.unsafe, "letters, digits, `_`, `.`, `:` and `-`"),
    nameCharacters(/^[\d.:-]/, "a letter or `_` at its start"),
    nameLength(128),
    descriptionNotText,
    mostTools(512),
  ),
  ...restrictions("refused", "owndev/Open-WebUI-Functions#135", duplicateNames),
];

const enumsOfNumbers = eachSchema(
  "provider-enum",
  ({ schema, pointer }) =>
    Array.isArray(schema.enum) &&
    schema.enum.every((member) => typeof member === "string") &&
    NUMERIC.some((type) => hasType(schema, type)) && {
      pointer: childPointer(pointer, "enum"),
      what: "an `enum` on a number",
      advice: "Make it a string.",
    },
);

const unionsWithNull = eachSchema(
  "provider-type",
  ({ schema, pointer }) =>
    Array.isArray(schema.anyOf) &&
    schema.anyOf.some((branch) => isObject(branch) && branch.type === "null") && {
      pointer: childPointer(pointer, "anyOf"),
      what: "a union with null",
      advice: "Write `nullable`.",
      mend: () => collapseNullBranch(schema),
    },
);

const stringFormats = eachSchema(
  "provider-format",
  ({ schema, pointer }) =>
    hasType(schema, "string") &&
    typeof schema.format === "string" &&
    !["enum", "date-time"].includes(schema.format) && {
      pointer: childPointer(pointer, "format"),
      what: "a string's format other than `date-time`",
      advice: "Say it in the description.",
      mend: () => moveToDescription(schema, "format"),
    },
);

/** Judged as raw HTTP. Google's SDKs repair some of these faults before they send. */
export const gemini: Target = {
  id: "gemini",
  title: "Gemini’s `parameters`",
  asOf: "2026-12-25",
  names: NAMES,
  plain: [
    ...BOTH,
    ...restrictions(
      "refused",
      SDK,
      keywordsOtherThan(`type format title description nullable default example enum items minItems maxItems properties required
        minProperties maxProperties propertyOrdering minLength maxLength pattern minimum maximum anyOf`),
      booleanSchemas,
      tupleItems,
      typeLists,
      enumMembers(
        (member) => typeof member !== "string",
        "an `enum` member that is not a string",
        "Use strings, or list the values in the description.",
      ),
    ),
    ...restrictions("unknown", SDK, unionsWithNull),
    ...restrictions(
      "refused",
      ERRORS,
      listsWithoutItems,
      undeclaredRequired,
      withoutItsType("properties", "object"),
      withoutItsType("enum", "string", NUMERIC),
      enumMembers(
        (member) => member === "",
        "an empty string in an `enum`",
        "Use a word such as `none`, or make the parameter optional.",
      ),
    ),
    ...restrictions(
      "refused",
      "elastic/kibana#286302",
      values(
        "provider-enum",
        "enum",
        (members) => Array.isArray(members) && members.length === 0 && "an empty `enum`",
        "Remove it.",
      ),
    ),
    ...restrictions(
      "doubtful",
      ERRORS,
      emptyObjects,
      enumsOfNumbers,
      stringFormats,
      keywordsBeside("anyOf", () => true, "Move it into each branch."),
    ),
    ...restrictions(
      "doubtful",
      SDK,
      propertyNames(/^[A-Za-z_]\w{0,63}$/, "letters, digits and `_`, and no digit first", "any"),
    ),
    ...restrictions("unknown", SDK, untypedValues),
  ],
  wrap: ({ name, description, schema }) => ({
    name,
    ...(description && { description }),
    // Empty `properties` have been refused, and leaving the field out never has.
    ...(Object.keys(schema.properties ?? {}).length + Object.keys(schema.anyOf ?? []).length >
      0 && { parameters: schema }),
  }),
};

export const geminiJsonSchema: Target = {
  id: "gemini-json-schema",
  title: "Gemini’s `parametersJsonSchema`",
  asOf: "2026-12-25",
  names: NAMES,
  plain: [
    ...BOTH,
    ...restrictions(
      "doubtful",
      "anomalyco/opencode#12295",
      keywordsBeside(
        "$ref",
        (sibling) => !/^(?:description|default|\$defs|\$schema)$/.test(sibling),
        "Move it into the definition.",
      ),
    ),
    ...restrictions("unknown", SDK, recursion),
    ...restrictions("unwise", "googleapis/python-genai#1732", titlesInDefinitions),
  ],
  wrap: ({ name, description, schema }) => ({
    name,
    ...(description && { description }),
    parametersJsonSchema: schema,
  }),
};
