import type { Json } from "../../checker/json";

/** The value of a JSON text, or nothing if it is not one. */
export function parsed(text: Json | undefined): Json | undefined {
  try {
    return JSON.parse(text as string) as Json;
  } catch {
    return undefined;
  }
}
