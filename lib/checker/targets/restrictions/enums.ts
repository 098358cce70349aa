/** Tests of how an `enum` stands to its type, and of its members' characters. */
import { moveToDescription } from "../../convert/describe";
import { splitEnumByType } from "../../convert/types";
import { childPointer, isOfType, type Json } from "../../json";
import { literal } from "../../wording";
import { eachSchema } from "./each";

export const typeListsBesideEnums = eachSchema(
  "provider-enum",
  ({ schema, pointer }) =>
    Array.isArray(schema.type) &&
    Array.isArray(schema.enum) && {
      pointer: childPointer(pointer, "type"),
      what: "a list of types beside `enum`",
      advice:
        'Give each type a branch, as in `"anyOf": [{"type": "string", "enum": […]}, {"type": "null"}]`.',
      mend: () => splitEnumByType(schema),
    },
);

export const membersOfOtherTypes = eachSchema("provider-enum", ({ schema, pointer }) => {
  const { type, enum: members } = schema;
  if (typeof type !== "string" || !Array.isArray(members)) return undefined;
  const fitting = members.filter((member) => isOfType(member, type));
  const index = members.findIndex((member) => !isOfType(member, type));
  return (
    index >= 0 && {
      pointer: childPointer(pointer, "enum", index),
      what: `${literal(members[index] ?? null)} in an \`enum\` whose type is ${type}`,
      advice: "Remove it, or give it a branch of its own in an `anyOf`.",
      mend() {
        if (fitting.length === 0) return undefined;
        schema.enum = fitting;
        return { message: "Removed the members of `enum` that its type never allowed." };
      },
    }
  );
});

const needsEscaping = (value: Json | undefined): boolean =>
  typeof value === "string" && /["\n]/.test(value);

export const escapedLiterals = eachSchema("provider-enum", ({ schema, pointer }) => {
  const index = Array.isArray(schema.enum) ? schema.enum.findIndex(needsEscaping) : -1;
  const keyword = index < 0 ? "const" : "enum";
  return (
    (index >= 0 || needsEscaping(schema.const)) && {
      pointer: childPointer(pointer, keyword, ...(index < 0 ? [] : [index])),
      what: `a line break or a double quote in \`${keyword}\``,
      advice: "Use a short label, and map it to the text in your code.",
      mend() {
        schema.type ??= "string";
        return moveToDescription(schema, keyword);
      },
    }
  );
});
