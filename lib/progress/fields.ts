/** A form that saves itself has a record for each field, so that two tabs can fill in different ones. */
import * as z from "zod/mini";
import { isObject } from "../checker/json";
import { hash } from "../exercises/hash";
import { isSameAnswer, type NewRecord, type RecordOf, type StoredRecord } from "./records";

export type FormKind<Value> = {
  shape: z.ZodMiniType<Value>;
  /** The fields in which two tabs' values are joined. In the others the later choice stands. */
  typed: (keyof Value)[];
};

type Field = Pick<RecordOf<"field">, "path" | "value">;

function fieldsIn(values: object): Field[] {
  return Object.entries(values).flatMap(([name, value]) =>
    isObject(value)
      ? Object.entries(value).map(([key, cell]) => ({ path: [name, key], value: cell }))
      : [{ path: [name], value }],
  );
}

/** The records for those of the `changes` that differ from `present`. */
export function changedFields<Value extends object>(
  kind: FormKind<Value>,
  form: string,
  present: Value,
  changes: Partial<Value>,
): NewRecord[] {
  const before = fieldsIn(present);
  return fieldsIn(changes)
    .filter((field) => !before.some((each) => isSameAnswer(each, field)))
    .map(({ path, value }) => ({
      type: "field",
      // A key may be any text, which an id may not.
      id: `${form}/${hash(JSON.stringify(path)).toString(36)}`,
      form,
      path,
      value,
      isTyped: kind.typed.some((name) => name === path[0]),
    }));
}

function withField<Value extends object>(values: Value, { path, value }: Field): Value {
  const [name = "", key] = path;
  const table = values[name as keyof Value];
  return { ...values, [name]: key === undefined ? value : { ...table, [key]: value } };
}

/** Two joined texts may pass a limit. They are shown all the same, so that they can be shortened. */
function hasRightTypes<Value>(shape: z.ZodMiniType<Value>, values: unknown): boolean {
  const issues = z.safeParse(shape, values).error?.issues ?? [];
  return issues.every(({ code }) => code === "too_big" || code === "custom");
}

export const isFieldOf = (form: string, record: StoredRecord): record is RecordOf<"field"> =>
  record.type === "field" && record.form === form;

/** `base`, with what has been filled in since. */
export function withFields<Value extends object>(
  { shape }: FormKind<Value>,
  form: string,
  base: Value,
  records: StoredRecord[],
): Value {
  let values = base;
  for (const field of records.filter((record) => isFieldOf(form, record))) {
    if (field.value === undefined) continue;
    const changed = withField(values, field);
    if (hasRightTypes(shape, changed)) values = changed;
  }
  return values;
}
