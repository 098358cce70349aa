import { childPointer, isObject, type Json } from "../json";
import { oncePer } from "../once-per";
import type { Tool } from "../tool";

/** A string or a key in a definition. Few are ever reported, so `pointerOf` finds the pointer late. */
export type Text = { text: string; place: Place };

/** A key has the place of its value. */
type Place = { pointer: string } | { parent: Place; key: string };

const pointerAt = (place: Place): string =>
  "pointer" in place ? place.pointer : childPointer(pointerAt(place.parent), place.key);

export const pointerOf = ({ place }: Text): string => pointerAt(place);

function collect(value: Json | undefined, parent: Place, found: Text[]): void {
  if (typeof value === "string") found.push({ text: value, place: parent });
  else if (Array.isArray(value))
    value.forEach((item, index) => collect(item, { parent, key: String(index) }, found));
  else if (isObject(value))
    Object.keys(value).forEach((key) => {
      const place = { parent, key };
      found.push({ text: key, place });
      collect(value[key], place, found);
    });
}

/** Works something out once for each tool, however many rules ask. */
export function oncePerTool<Value extends object | string | boolean>(
  work: (tool: Tool) => Value,
): (tool: Tool) => Value {
  return oncePer(work);
}

/** Everything in a definition that can reach a model, which reads more than the descriptions. */
export const textsOf = oncePerTool(({ namespace, definition, pointers }): Text[] => {
  const texts: Text[] = [];
  collect(definition, { pointer: pointers.definition }, texts);
  if (namespace) {
    const { name, description, pointer } = namespace;
    collect({ name, description }, { pointer }, texts);
  }
  return texts;
});
