import type { JsonObject } from "../json";
import { subschemasOf } from "./walk";

const COUNTS = ["Items", "Length", "Properties"].flatMap((each) => [`min${each}`, `max${each}`]);

/** Gemini's `parameters` may spell types in capitals and counts as strings. Everything keeps its place. */
export function fromOpenApi(original: JsonObject): JsonObject {
  const copy = structuredClone(original);
  for (const { schema } of subschemasOf(copy, "")) {
    if (typeof schema.type === "string") schema.type = schema.type.toLowerCase();
    for (const keyword of COUNTS)
      if (/^\d+$/.test(String(schema[keyword]))) schema[keyword] = Number(schema[keyword]);
  }
  return copy;
}
