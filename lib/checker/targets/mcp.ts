import { childPointer, isObject } from "../json";
import { literal } from "../wording";
import {
  descriptionNotText,
  duplicateNames,
  nameCharacters,
  nameLength,
  schemaAbsent,
} from "./restrictions/declaration";
import { eachTool, hasType } from "./restrictions/each";
import { enumMembers } from "./restrictions/keywords";
import { externalReferences } from "./restrictions/references";
import { booleanSchemas } from "./restrictions/shapes";
import { restrictions, type Target } from "./target";

const SPECIFICATION = "the MCP specification of 2026-07-28";
const SDK = "@modelcontextprotocol/sdk@1.32.3";
const NAMES = { longest: 128, unsafe: /[^\w.-]/gu };
const HEADER = "x-mcp-header";

const badHeaders = eachTool("provider-keyword", ({ tool, subschemas }) => {
  const seen = new Set<string>();
  return subschemas.flatMap(({ schema, pointer }) => {
    const header = schema[HEADER];
    if (header === undefined) return [];
    const isToken = typeof header === "string" && /^[\w!#$%&'*+.^`|~-]+$/.test(header);
    const isReachable = /^(?:\/properties\/[^/]*)+$/.test(
      pointer.slice(tool.pointers.schema.length),
    );
    // The specification leaves out `number`, which its own SDKs accept.
    const isPrimitive = ["string", "integer", "boolean", "number"].some((type) =>
      hasType(schema, type),
    );
    const isRepeat = seen.has(String(header).toLowerCase());
    seen.add(String(header).toLowerCase());
    if (isToken && isReachable && isPrimitive && !isRepeat) return [];
    const advice =
      "Use a header name once, on a string, integer or boolean that is reached through `properties` alone.";
    return [
      {
        pointer: childPointer(pointer, HEADER),
        what: `the \`${HEADER}\` ${literal(header)}`,
        advice,
      },
    ];
  });
});

const outputsOtherThanObjects = eachTool(
  "provider-field",
  ({ tool: { definition, pointers } }) =>
    isObject(definition.outputSchema) &&
    definition.outputSchema.type !== "object" && {
      pointer: childPointer(pointers.definition, "outputSchema", "type"),
      what: "an `outputSchema` that is not an object",
      advice: "Wrap the result in one.",
    },
);

const repeatedMembers = enumMembers(
  (member, index, all) => typeof member !== "object" && all.indexOf(member) < index,
  "a value twice in an `enum`",
  "Remove the repeat.",
);

export const mcp: Target = {
  id: "mcp",
  title: "MCP",
  asOf: "2026-12-25",
  names: NAMES,
  plain: [
    ...restrictions("refused", SPECIFICATION, schemaAbsent, descriptionNotText, badHeaders),
    ...restrictions(
      "doubtful",
      SPECIFICATION,
      nameCharacters(NAMES.unsafe, "letters, digits, `_`, `-` and `.`"),
      nameLength(128),
      duplicateNames,
      externalReferences,
    ),
    ...restrictions("doubtful", SDK, booleanSchemas, outputsOtherThanObjects),
    ...restrictions("doubtful", "PostHog/mcp#149", repeatedMembers),
  ],
  wrap: ({ name, description, schema }) => ({
    name,
    ...(description && { description }),
    inputSchema: schema,
  }),
};
