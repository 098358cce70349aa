import { isObject, valueAt, type Json, type JsonObject } from "../json";
import { subschemasOf } from "./walk";

/** The pointer that a local `$ref` names. */
export function referencedPointer(reference: Json | undefined): string | undefined {
  if (typeof reference !== "string" || !/^#(?:\/|$)/.test(reference)) return undefined;
  try {
    return decodeURIComponent(reference.slice(1));
  } catch {
    return reference.slice(1);
  }
}

export function referencedBy(schema: JsonObject, root: JsonObject): JsonObject | undefined {
  const pointer = referencedPointer(schema.$ref);
  const target = pointer === undefined ? undefined : valueAt(root, pointer);
  return isObject(target) ? target : undefined;
}

/** Whether following this schema's `$ref` can lead back to where it points. */
export function isRecursive(schema: JsonObject, root: JsonObject): boolean {
  const start = referencedBy(schema, root);
  if (!start) return false;
  const reached = new Set([start]);
  for (const current of reached) {
    for (const inner of subschemasOf(current, "")) {
      const next = referencedBy(inner.schema, root);
      if (next === start) return true;
      if (next) reached.add(next);
    }
  }
  return false;
}
