import { isMap, isNode, isScalar, isSeq, type Node } from "yaml";
import type { FieldPath } from "./content-error";

/** A field or an item of a list. `from` is at the key, since a value may start on a later line. */
export type Place = { key: string | number; from: number; node: Node | undefined };

const startOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);
const nodeOf = (value: unknown): Node | undefined => (isNode(value) ? value : undefined);

export function placesIn(node: Node | null | undefined): Place[] {
  if (isSeq(node))
    return node.items.map((item, key) => ({ key, from: startOf(item), node: nodeOf(item) }));
  if (!isMap(node)) return [];
  return node.items.map(({ key, value }) => ({
    key: isScalar(key) ? (key.source ?? "") : "",
    from: startOf(key),
    node: nodeOf(value),
  }));
}

/** The place of a field or, where that is missing, of the nearest one that should hold it. */
export function placeAt(root: Node | null, at: FieldPath): Place {
  let place: Place = { key: "", from: startOf(root), node: root ?? undefined };
  for (const key of at) {
    const inner = placesIn(place.node).findLast((each) => each.key === key);
    if (!inner) break;
    place = inner;
  }
  return place;
}

/** No file of content has fields that lie deeper and are worth naming. */
const MAX_NAMED_DEPTH = 6;

export function pathAt(root: Node | null, offset: number): FieldPath {
  const at: PropertyKey[] = [];
  let node = root ?? undefined;
  while (at.length < MAX_NAMED_DEPTH) {
    const place = placesIn(node).findLast(({ from }) => from <= offset);
    if (!place) break;
    at.push(place.key);
    node = place.node;
  }
  return at;
}
