/** A parameter's new name goes wherever its schema speaks of it, or those rules would stop applying. */
import { childPointer, isWithin, listAt, parentOf, valueAt } from "../json";
import { referencedPointer } from "../schema/references";
import { subschemasOf } from "../schema/walk";
import { toolsIn } from "../tool";
import { childrenOf, documentOf, keyOf, nodeAt, put, remove, renameKey } from "./splice";

const KEYED_BY_NAME = ["properties", "dependentRequired", "dependentSchemas", "dependencies"];

const childrenAt = (text: string, pointer: string): string[] =>
  childrenOf(nodeAt(text, pointer)).map(({ key }) => childPointer(pointer, key));

/** The schema at `pointer`, and those within it that are about the same object. Outer ones first. */
function schemasOfObject(text: string, pointer: string): string[] {
  if (nodeAt(text, pointer)?.kind !== "object") return [];
  const inner = [
    ...["not", "if", "then", "else"].map((keyword) => `${pointer}/${keyword}`),
    ...["allOf", "anyOf", "oneOf", "dependentSchemas", "dependencies"].flatMap((keyword) =>
      childrenAt(text, `${pointer}/${keyword}`),
    ),
  ];
  return [pointer, ...inner.flatMap((each) => schemasOfObject(text, each))];
}

const nameListsIn = (text: string, schema: string): string[] => [
  `${schema}/required`,
  `${schema}/propertyOrdering`,
  ...childrenAt(text, `${schema}/dependentRequired`),
  ...childrenAt(text, `${schema}/dependencies`),
];

/** A list may hold a name only once. */
function renameInList(text: string, list: string, old: string, name: string): string {
  const names = listAt(valueAt(documentOf(text).value, list));
  return names.reduceRight((rest: string, each, index) => {
    if (each !== old) return rest;
    const pointer = childPointer(list, index);
    return names.includes(name) ? remove(rest, pointer) : put(rest, pointer, JSON.stringify(name));
  }, text);
}

const asReference = (pointer: string): string =>
  `#${encodeURI(pointer.toWellFormed()).replaceAll("#", "%23")}`;

function renameWithReferences(text: string, pointer: string, name: string): string {
  const moved = childPointer(parentOf(pointer), name);
  if (!nodeAt(text, pointer) || nodeAt(text, moved)) return text;
  const { value } = documentOf(text);
  const root = toolsIn(value).find(({ pointers }) => isWithin(pointer, pointers.schema))?.pointers;
  if (!root) return renameKey(text, pointer, name);

  let result = text;
  for (const inner of subschemasOf(valueAt(value, root.schema), root.schema)) {
    const target = root.schema + (referencedPointer(inner.schema.$ref) ?? "");
    if (!isWithin(target, pointer)) continue;
    const reference = asReference(moved.slice(root.schema.length) + target.slice(pointer.length));
    result = put(result, `${inner.pointer}/$ref`, JSON.stringify(reference));
  }
  return renameKey(result, pointer, name);
}

/** `pointer` leads to a key of some `properties`. */
export function renameProperty(text: string, pointer: string, name: string): string {
  const old = keyOf(pointer);
  let result = text;
  // Inner ones first, since the way to one may lead through a key that is renamed.
  for (const schema of schemasOfObject(text, parentOf(parentOf(pointer))).reverse()) {
    for (const list of nameListsIn(result, schema)) result = renameInList(result, list, old, name);
    for (const keyword of KEYED_BY_NAME)
      result = renameWithReferences(result, childPointer(schema, keyword, old), name);
  }
  return result;
}
