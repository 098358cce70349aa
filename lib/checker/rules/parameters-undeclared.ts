import { code } from "../wording";
import type { Rule } from "./rule";

/** "Requires a party_size", or "the `limit` parameter". */
const NAMES_AN_ARGUMENT =
  /\b(?:pass|provide|supply|send|give|set|specify|requires|takes|accepts)\b[^.]{0,40}?[\s`'"]([a-z]+(?:_[a-z\d]+)+)|[`'"](\w+)[`'"] (?:parameter|argument)\b/i;

export const parametersUndeclared: Rule = {
  id: "parameters-undeclared",
  severity: "warning",
  readsProse: true,
  check({ tool: { description, pointers }, parameters }) {
    const match = parameters.length === 0 && NAMES_AN_ARGUMENT.exec(description);
    // What it returns is often meant to be passed to another tool.
    if (
      !match ||
      /\b(?:to|into|with|from|by)\s+\W?\w+_\w+$/.test(match[0]) ||
      /^\W?\s+to\b/.test(description.slice(match.index + match[0].length))
    )
      return [];
    const message = `The description speaks of ${code(match[1] ?? match[2] ?? "")}, but the schema declares no parameters, so a model has to make up their names. List them under \`properties\`.`;
    return [{ pointer: `${pointers.schema}/properties`, message }];
  },
};
