/** What the form's controls do to the text. Each is given parts of the model of that same text. */
import { isEqual } from "es-toolkit";
import { childPointer, jsonIn, listAt, parentOf, valueAt, type Json } from "../json";
import { hasField, sourceFor, type TypeName } from "./keywords";
import type { Dialect, Members, Parameter, Shape, Slot, ToolForm } from "./model";
import { renameProperty } from "./rename";
import {
  append,
  block,
  childrenOf,
  cuttingAt,
  documentOf,
  freeKey,
  insert,
  nodeAt,
  put,
  remove,
  restore,
  sourceAt,
  type Cutting,
} from "./splice";

/** The new text, and the place of what was added. */
export type Addition = [text: string, pointer: string];

const valueIn = (text: string, pointer: string): Json | undefined =>
  valueAt(documentOf(text).value, pointer);

const typeSource = (type: TypeName, { hasCapitals }: Dialect): string =>
  JSON.stringify(hasCapitals ? type.toUpperCase() : type);

const schemaSource = (type: TypeName, dialect: Dialect): string =>
  block("{}", [`"type": ${typeSource(type, dialect)}`]);

function pointersTo(text: string, list: string, member: Json): string[] {
  return listAt(valueIn(text, list)).flatMap((each, index) =>
    each === member ? [childPointer(list, index)] : [],
  );
}

const withoutMember = (text: string, list: string, member: Json): string =>
  pointersTo(text, list, member).reduceRight((rest, pointer) => remove(rest, pointer), text);

function withMember(text: string, list: string, member: Json): string {
  if (pointersTo(text, list, member).length > 0) return text;
  const source = JSON.stringify(member);
  return nodeAt(text, list) ? append(text, list, source) : put(text, list, `[${source}]`);
}

/** Nothing, if what was typed is no value of the slot's kind. */
export function write(text: string, { pointer, kind }: Slot, typed: string): string | undefined {
  const source = sourceFor(typed, kind);
  return source && put(text, pointer, source);
}

/** An empty field leaves its keyword out. */
export const writeOptional = (text: string, slot: Slot, typed: string): string | undefined =>
  typed === "" ? remove(text, slot.pointer) : write(text, slot, typed);

function memberSource({ type, dialect }: Shape, source: string): string {
  return dialect.isOpenApi && type !== "string" ? `"${source}"` : source;
}

export function writeValue(
  text: string,
  shape: Shape,
  slot: Slot,
  typed: string,
): string | undefined {
  const source = sourceFor(typed, slot.kind);
  return source && put(text, slot.pointer, memberSource(shape, source));
}

/** A new number is one more than the largest, since a number cannot be empty. */
export function addValue(text: string, shape: Shape): Addition {
  const { values = [], type, isNullable, dialect } = shape;
  const list = `${shape.pointer}/enum`;
  const next = Math.floor(Math.max(0, ...values.map((value) => Number(value.text)))) + 1;
  const source = memberSource(shape, type === "string" ? '""' : String(next));
  if (values.length === 0) {
    const members = isNullable && !dialect.isOpenApi ? `[${source}, null]` : `[${source}]`;
    return [put(text, list, members), `${list}/0`];
  }
  const index = listAt(valueIn(text, list)).findLastIndex((member) => member !== null) + 1;
  return [insert(text, list, { key: "", index, source }), childPointer(list, index)];
}

/** An enum with no values would refuse everything, so the last one takes the keyword with it. */
export const removeValue = (text: string, { values = [] }: Shape, { pointer }: Slot): string =>
  remove(text, values.length > 1 ? pointer : parentOf(pointer));

/** Null gets through only if both the type and the enum let it. */
function withNullInEnum(text: string, pointer: string, isNullable: boolean): string {
  const list = `${pointer}/enum`;
  if (nodeAt(text, list)?.kind !== "array") return text;
  return (isNullable ? withMember : withoutMember)(text, list, null);
}

export function setNullable(text: string, shape: Shape, isNullable: boolean): string {
  const { pointer, type, dialect } = shape;
  if (!type) return text;
  if (dialect.isOpenApi && isNullable) return put(text, `${pointer}/nullable`, "true");
  const name = typeSource(type, dialect);
  const rest = dialect.isOpenApi ? remove(text, `${pointer}/nullable`) : text;
  const typed = put(rest, `${pointer}/type`, isNullable ? `[${name}, "null"]` : name);
  return withNullInEnum(typed, pointer, isNullable);
}

/** A keyword that a change of type took out, until a type that it suits is chosen again. */
export type SetAside = Cutting & { value: Json; type: TypeName };

/** What a list or an object starts with. */
function firstPartOf(type: TypeName, dialect: Dialect): [key: string, source: string] | undefined {
  if (type === "array") return ["items", schemaSource("string", dialect)];
  return type === "object" ? ["properties", "{}"] : undefined;
}

export function setType(
  text: string,
  { pointer, dialect, type: old, isNullable = false }: Shape,
  type: TypeName,
  earlier: SetAside[] = [],
): [text: string, setAside: SetAside[]] {
  const suits = (each: TypeName, key: string, value: Json): boolean =>
    hasField(each, key, value, dialect.isOpenApi);
  const leaving = childrenOf(nodeAt(text, pointer)).flatMap(({ key, node }, index): SetAside[] => {
    const value = valueIn(text, childPointer(pointer, key)) ?? null;
    if (!old || !suits(old, key, value) || suits(type, key, value)) return [];
    return [{ key, index, source: sourceAt(text, node), value, type: old }];
  });
  let result = leaving.reduce((rest, { key }) => remove(rest, childPointer(pointer, key)), text);

  const written = valueIn(result, `${pointer}/type`);
  const inList = Array.isArray(written) ? `/${written.findIndex((each) => each !== "null")}` : "";
  result = put(result, `${pointer}/type${inList}`, typeSource(type, dialect));

  const [, untouched = ""] = (old && firstPartOf(old, dialect)) ?? [];
  const waiting = leaving.filter(({ value }) => !isEqual(value, jsonIn(untouched)));
  for (const each of earlier) {
    const isFree = !nodeAt(result, childPointer(pointer, each.key));
    if (!isFree || !suits(type, each.key, each.value)) waiting.push(each);
    else {
      result = insert(result, pointer, each);
      if (each.key === "enum" && isNullable && !dialect.isOpenApi)
        result = withNullInEnum(result, pointer, true);
    }
  }

  const [key, source] = firstPartOf(type, dialect) ?? [];
  if (source && !nodeAt(result, `${pointer}/${key}`))
    result = put(result, `${pointer}/${key}`, source);
  return [result, waiting];
}

/** A tool may have no schema yet, or one that does not say that it is an object. */
function withObjectType(text: string, { pointer, dialect }: Members): string {
  const type = `${pointer}/type`;
  return nodeAt(text, type) ? text : put(text, type, typeSource("object", dialect));
}

export function setClosed(text: string, members: Members, isClosed: boolean): string {
  const pointer = `${members.pointer}/additionalProperties`;
  return isClosed ? put(withObjectType(text, members), pointer, "false") : remove(text, pointer);
}

export function setRequired(
  text: string,
  { pointer }: Members,
  name: string,
  isRequired: boolean,
): string {
  return (isRequired ? withMember : withoutMember)(text, `${pointer}/required`, name);
}

export function addParameter(text: string, members: Members): Addition {
  const properties = `${members.pointer}/properties`;
  const key = freeKey(text, properties, "");
  const row = { key, index: Infinity, source: schemaSource("string", members.dialect) };
  return [insert(withObjectType(text, members), properties, row), childPointer(properties, key)];
}

/** Nothing, if a sibling has the name. */
export function renameParameter(
  text: string,
  members: Members,
  row: Parameter,
  name: string,
): string | undefined {
  if (name === row.name) return text;
  if (members.rows.some((sibling) => sibling.name === name)) return undefined;
  return renameProperty(text, row.pointer, name);
}

export type Removed = Cutting & { wasRequired?: boolean; wasListed?: boolean };

/** For a tool, or for something kept. `restore` brings it back. */
export function removePart(text: string, pointer: string): [text: string, removed?: Removed] {
  const cutting = cuttingAt(text, pointer);
  const wasListed = nodeAt(text, parentOf(pointer))?.kind === "array";
  return [remove(text, pointer), cutting && { ...cutting, wasListed }];
}

export function removeParameter(
  text: string,
  members: Members,
  row: Parameter,
): [text: string, removed?: Removed] {
  const [rest, removed] = removePart(text, row.pointer);
  return [
    setRequired(rest, members, row.name, false),
    removed && { ...removed, wasRequired: row.isRequired },
  ];
}

export function restorePart(text: string, holder: string, removed: Removed): Addition {
  const hasLostList = removed.wasListed && !nodeAt(text, holder);
  const [restored, key] = restore(hasLostList ? put(text, holder, "[]") : text, holder, removed);
  return [restored, childPointer(holder, key)];
}

export function restoreParameter(text: string, members: Members, removed: Removed): Addition {
  const properties = `${members.pointer}/properties`;
  const [restored, key] = restore(text, properties, removed);
  return [
    removed.wasRequired ? setRequired(restored, members, key, true) : restored,
    childPointer(properties, key),
  ];
}

export const BLANK_TOOL = block("{}", [
  '"name": ""',
  '"description": ""',
  `"parameters": ${block("{}", ['"type": "object"', '"properties": {}', '"required": []'])}`,
]);

/** An empty tool in the wrapper that `model` has, and its place within that wrapper. */
function blankLike(text: string, model: ToolForm): Addition {
  const entry = model.entry ?? "";
  const pointer = model.pointer.slice(entry.length);
  const schema = model.schemaPointer.slice(entry.length);
  const type = model.members?.dialect.hasCapitals ? '"OBJECT"' : '"object"';
  let blank = "{}";
  if (valueIn(text, `${entry}/type`) === "function") blank = put(blank, "/type", '"function"');
  blank = put(blank, `${pointer}/name`, '""');
  blank = put(blank, `${pointer}/description`, '""');
  blank = put(blank, `${schema}/type`, type);
  return [put(blank, `${schema}/properties`, "{}"), pointer];
}

/** The new tool follows `last`. A tool that stood alone becomes the first of a list. */
export function addTool(text: string, last: ToolForm | undefined): Addition {
  const [blank, within] = last ? blankLike(text, last) : [BLANK_TOOL, ""];
  const { root } = documentOf(text);
  if (last && !last.entry)
    return [put(text, "", block("[]", [sourceAt(text, root), blank])), `/1${within}`];
  const list = parentOf(last?.entry ?? "");
  const index = childrenOf(nodeAt(text, list)).length;
  return [append(text, list, blank), childPointer(list, index) + within];
}
