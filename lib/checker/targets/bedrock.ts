import { CLAUDE_PLAIN, CLAUDE_STRICT } from "./anthropic";
import { PLAIN_NAMES } from "./openai";
import { descriptionEmpty, nameLength, strictAtAll } from "./restrictions/declaration";
import { hugeBounds } from "./restrictions/keywords";
import { restrictions, type Restriction, type Target } from "./target";

const inferred = (restriction: Restriction): Restriction =>
  restriction.level === "refused" ? { ...restriction, level: "doubtful" } : restriction;

export const bedrock: Target = {
  id: "bedrock",
  title: "Bedrock (serving Claude)",
  asOf: "2026-12-25",
  draft: "2020-12",
  names: PLAIN_NAMES,
  plain: [
    ...CLAUDE_PLAIN,
    ...restrictions(
      "refused",
      "Bedrock's reference for ToolSpecification",
      nameLength(64),
      descriptionEmpty,
    ),
    ...restrictions("doubtful", "tailcallhq/forgecode#3307", ...hugeBounds),
  ],
  strict: [
    ...restrictions("doubtful", "@ai-sdk/amazon-bedrock@4.0.186", strictAtAll),
    ...CLAUDE_STRICT.map(inferred),
  ],
  wrap: ({ name, description, schema }) => ({
    toolSpec: { name, ...(description && { description }), inputSchema: { json: schema } },
  }),
};
