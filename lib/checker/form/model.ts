/** An answer as the form shows it. Every part of the value is either in a field or in a `kept` list. */
import { childPointer, isObject, isWithin, listAt, parentOf, valueAt, type Json } from "../json";
import { inlineJson } from "../json-layout";
import type { SourceDocument } from "../read/document";
import { toolsIn, type Envelope, type Tool } from "../tool";
import {
  canListValues,
  hasField,
  settingsOf,
  TYPES,
  type Keyword,
  type Kind,
  type TypeName,
} from "./keywords";
import { childrenOf, keyOf, nodeIn, sourceAt } from "./splice";

/** `text` is empty where the answer has no value. */
export type Slot = { pointer: string; kind: Kind; text: string };

/** Something that has no field. `key` is missing for an item of a list. */
export type Kept = { pointer: string; key?: string; json: string; isStrayName?: boolean };

/** Gemini's `parameters` has its own ways to write a type, null and an enum of numbers. */
export type Dialect = { isOpenApi: boolean; hasCapitals: boolean };

/** A part is missing where the type has no such thing, or where its value is among the kept. */
export type Shape = {
  pointer: string;
  dialect: Dialect;
  type?: TypeName;
  canSetType: boolean;
  isNullable?: boolean;
  description?: Slot;
  settings: (Slot & { keyword: Keyword })[];
  values?: Slot[];
  items?: Shape;
  members?: Members;
  kept: Kept[];
};

export type Parameter = {
  name: string;
  pointer: string;
  isRequired?: boolean;
  shape: Shape;
  /** The JSON of a schema that is no object, such as `true`. */
  unfit?: string;
};

/** The parameters of the object schema at `pointer`. */
export type Members = { pointer: string; dialect: Dialect; rows: Parameter[]; isClosed?: boolean };

export type ToolForm = {
  pointer: string;
  envelope: Envelope;
  /** The item of a list that holds this tool. */
  entry?: string;
  schemaPointer: string;
  name?: Slot;
  description?: Slot;
  strict?: Slot;
  members?: Members;
  kept: Kept[];
};

export type Form = {
  tools: ToolForm[];
  /** What stands around the tools. */
  kept: Kept[];
  /** The pointer of the nearest field or group that holds a pointer. */
  placeOf: (pointer: string) => string;
};

const TAKES_STRICT: Envelope[] = ["openai-chat", "openai-responses", "anthropic"];

class Reader {
  readonly places = new Map<string, string>();

  constructor(
    private readonly text: string,
    private readonly document: SourceDocument,
  ) {}

  valueAt(pointer: string): Json | undefined {
    return valueAt(this.document.value, pointer);
  }

  /** In the order of the text, which an object loses for keys like "1". */
  private childPointers(pointer: string): string[] {
    return childrenOf(nodeIn(this.document.root, pointer)).map(({ key }) =>
      childPointer(pointer, key),
    );
  }

  private place(pointer: string): string {
    this.places.set(pointer, pointer);
    return pointer;
  }

  private slot(pointer: string, kind: Kind): Slot {
    const value = this.valueAt(pointer);
    const node = typeof value === "number" ? nodeIn(this.document.root, pointer) : undefined;
    const text = node ? sourceAt(this.text, node) : String(value ?? "");
    return { pointer: this.place(pointer), kind, text };
  }

  private keep(pointer: string): Kept {
    const isListed = Array.isArray(this.valueAt(parentOf(pointer)));
    const json = inlineJson(this.valueAt(pointer) ?? null);
    return { pointer: this.place(pointer), key: isListed ? undefined : keyOf(pointer), json };
  }

  /** All that lies under `pointer`, apart from `shown` and the way there. */
  keptAround(pointer: string, shown: string[]): Kept[] {
    if (shown.includes(pointer)) return [];
    return this.childPointers(pointer).flatMap((child) => {
      if (shown.some((each) => isWithin(each, child))) return this.keptAround(child, shown);
      const isWrapping = keyOf(child) === "type" && this.valueAt(child) === "function";
      return isWrapping ? [] : [this.keep(child)];
    });
  }

  private typeAt(pointer: string, { isOpenApi }: Dialect): Pick<Shape, "type" | "isNullable"> {
    const written = this.valueAt(`${pointer}/type`);
    const listed = listAt(written);
    const hasNull = listed.length === 2 && listed.includes("null");
    const name = hasNull ? listed.find((each) => each !== "null") : written;
    const type = TYPES.find((each) => each === name || (isOpenApi && each.toUpperCase() === name));
    if (!type) return {};
    const isMarked = isOpenApi && this.valueAt(`${pointer}/nullable`) === true;
    return { type, isNullable: hasNull || isMarked };
  }

  /** Whether a keyword is left out, or has a value that its field can show. */
  private isOpen(pointer: string, type: TypeName | undefined, dialect: Dialect): boolean {
    const value = this.valueAt(pointer);
    return value === undefined || hasField(type, keyOf(pointer), value, dialect.isOpenApi);
  }

  private members(pointer: string, dialect: Dialect): [Members | undefined, Kept[], string[]] {
    const properties = `${pointer}/properties`;
    const required = `${pointer}/required`;
    const additional = `${pointer}/additionalProperties`;
    const shown = [properties, required, additional].filter((each) =>
      this.isOpen(each, "object", dialect),
    );
    if (!shown.includes(properties)) return [undefined, [], []];

    const listed = listAt(this.valueAt(required));
    const rows = this.childPointers(properties).map((row): Parameter => {
      const name = keyOf(row);
      const isRequired = shown.includes(required) ? listed.includes(name) : undefined;
      const schema = this.valueAt(row) ?? null;
      const unfit = isObject(schema) ? undefined : inlineJson(schema);
      return { name, pointer: this.place(row), isRequired, shape: this.shape(row, dialect), unfit };
    });
    const strays = listed.flatMap((name, index) => {
      const at = childPointer(required, index);
      const row = rows.find((each) => each.name === name);
      if (row) this.places.set(at, row.pointer);
      return row ? [] : [{ ...this.keep(at), isStrayName: true }];
    });
    this.places.set(required, this.place(properties));
    const isClosed = shown.includes(additional)
      ? this.valueAt(this.place(additional)) === false
      : undefined;
    return [{ pointer, dialect, rows, isClosed }, strays, shown];
  }

  private shape(pointer: string, dialect: Dialect): Shape {
    const schema = this.valueAt(pointer);
    const shape: Shape = { pointer, dialect, canSetType: false, settings: [], kept: [] };
    if (schema !== undefined && !isObject(schema)) return shape;

    const { type, isNullable } = this.typeAt(pointer, dialect);
    const shown: string[] = [];
    const show = (keyword: string): string => {
      shown.push(`${pointer}/${keyword}`);
      return `${pointer}/${keyword}`;
    };
    const isOpen = (keyword: string): boolean =>
      this.isOpen(`${pointer}/${keyword}`, type, dialect);

    shape.canSetType = type !== undefined || schema?.type === undefined;
    if (shape.canSetType) this.place(show("type"));
    if (type && dialect.isOpenApi && typeof schema?.nullable === "boolean") show("nullable");
    if (isOpen("description")) shape.description = this.slot(show("description"), "string");
    for (const [keyword, kind] of settingsOf(type))
      if (isOpen(keyword)) shape.settings.push({ ...this.slot(show(keyword), kind), keyword });

    if (canListValues(type) && isOpen("enum")) {
      const members = this.childPointers(this.place(show("enum")));
      const nulls = members.filter((member) => this.valueAt(member) === null);
      if (!isNullable) shape.kept.push(...nulls.map((member) => this.keep(member)));
      shape.values = members
        .filter((member) => !nulls.includes(member))
        .map((member) => this.slot(member, type));
    }
    if (type === "array" && isOpen("items"))
      shape.items = this.shape(this.place(show("items")), dialect);
    if (type === "object") {
      const [members, strays, parts] = this.members(pointer, dialect);
      shape.members = members;
      shape.kept.push(...strays);
      shown.push(...parts);
    }
    const rest = this.childPointers(pointer).filter((child) => !shown.includes(child));
    shape.kept.push(...rest.map((child) => this.keep(child)));
    return { ...shape, type, isNullable };
  }

  private entryOf(pointer: string): string | undefined {
    if (!pointer) return undefined;
    const parent = parentOf(pointer);
    return Array.isArray(this.valueAt(parent)) ? pointer : this.entryOf(parent);
  }

  tool({ envelope, pointers }: Tool): ToolForm {
    const pointer = this.place(pointers.definition);
    const shown: string[] = [];
    const slot = (key: string, kind: "string" | "boolean"): Slot | undefined => {
      const value = this.valueAt(`${pointer}/${key}`);
      if (value !== undefined && typeof value !== kind) return undefined;
      shown.push(`${pointer}/${key}`);
      return this.slot(`${pointer}/${key}`, kind);
    };
    const hasStrict =
      TAKES_STRICT.includes(envelope) || this.valueAt(`${pointer}/strict`) !== undefined;
    const tool: ToolForm = {
      pointer,
      envelope,
      entry: this.entryOf(pointer),
      schemaPointer: pointers.schema,
      name: slot("name", "string"),
      description: slot("description", "string"),
      strict: hasStrict ? slot("strict", "boolean") : undefined,
      kept: [],
    };

    const schema = this.valueAt(pointers.schema);
    if (schema === undefined || isObject(schema)) {
      const isOpenApi = envelope.startsWith("gemini") && keyOf(pointers.schema) === "parameters";
      const dialect = { isOpenApi, hasCapitals: isOpenApi && schema?.type === "OBJECT" };
      const [members, strays, parts] = this.members(pointers.schema, dialect);
      if (members) this.places.set(pointers.schema, `${pointers.schema}/properties`);
      if (schema?.type === "object" || dialect.hasCapitals) shown.push(`${pointers.schema}/type`);
      shown.push(...parts);
      tool.members = members;
      tool.kept = strays;
    }
    tool.kept.push(...this.keptAround(pointer, shown));
    return tool;
  }
}

export function formOf(text: string, document: SourceDocument): Form {
  const reader = new Reader(text, document);
  const tools = toolsIn(reader.valueAt("")).map((tool) => reader.tool(tool));
  const kept = reader.keptAround(
    "",
    tools.map(({ pointer }) => pointer),
  );
  const placeOf = (pointer: string): string =>
    reader.places.get(pointer) ?? (pointer && placeOf(parentOf(pointer)));
  return { tools, kept, placeOf };
}
