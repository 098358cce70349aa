import { rewriteKeyword } from "../../convert/rewrite";
import { childPointer } from "../../json";
import { isRecursive, referencedPointer } from "../../schema/references";
import { code, literal } from "../../wording";
import { eachSchema } from "./each";

const URI_REFERENCE = /^(?:[\w\-.~:/?#@!$&'()*+,;=]|%[\da-f]{2})*$/i;

export const malformedReferences = eachSchema(
  "provider-reference",
  ({ schema, pointer }, { root }) =>
    ["$ref", "$id"]
      .filter(
        (keyword) => typeof schema[keyword] === "string" && !URI_REFERENCE.test(schema[keyword]),
      )
      .map((keyword) => ({
        pointer: childPointer(pointer, keyword),
        what: `${literal(schema[keyword] ?? null)} as a ${code(keyword)}, since it is not a valid URI`,
        advice: "Name the definition with letters, digits and underscores.",
        mend: () => rewriteKeyword(schema, keyword, root),
      })),
);

export const externalReferences = eachSchema(
  "provider-reference",
  ({ schema, pointer }) =>
    typeof schema.$ref === "string" &&
    referencedPointer(schema.$ref) === undefined && {
      pointer: childPointer(pointer, "$ref"),
      what: "a reference that is not a path within the schema",
      advice: "Copy the definition into `$defs`, and refer to it there.",
    },
);

export const recursion = eachSchema(
  "provider-reference",
  ({ schema, pointer }, { root }) =>
    isRecursive(schema, root) && {
      pointer: childPointer(pointer, "$ref"),
      what: "a schema that refers to itself",
      advice: "Write out as many levels as you need.",
    },
);

export const nestedIds = eachSchema(
  "provider-reference",
  ({ schema, pointer }, { root }) =>
    schema !== root &&
    "$id" in schema && {
      pointer: childPointer(pointer, "$id"),
      what: "`$id` below the root",
      advice: "Remove it.",
      mend: () => rewriteKeyword(schema, "$id", root),
    },
);

export const titlesInDefinitions = eachSchema(
  "provider-reference",
  ({ schema, pointer }) =>
    "title" in schema &&
    /\/(?:\$defs|definitions)\/[^/]*$/.test(pointer) && {
      pointer: childPointer(pointer, "title"),
      what: "a `title` on a definition, which a model has mistaken for a function to call",
      advice: "Remove it.",
    },
);

export const referencesOutsideDefinitions = eachSchema(
  "provider-reference",
  ({ schema, pointer }, { root }) =>
    !/^(?:\/(?:\$defs|definitions)\/[^/]*)?$/.test(referencedPointer(schema.$ref) ?? "") && {
      pointer: childPointer(pointer, "$ref"),
      what: "a reference to anything but the root or one of its definitions",
      advice: "Move what it points at into `$defs`, or write it out here.",
      mend: () => rewriteKeyword(schema, "$ref", root),
    },
);
