import { isEqual } from "es-toolkit";
import { useState } from "react";

type Rows = { names: string[]; keys: number[]; used: number };

function follow(old: Rows, names: string[]): Rows {
  if (names.length === old.names.length) return { ...old, names };
  let { used } = old;
  const left = old.keys.map((key, index) => ({ key, name: old.names[index] }));
  const keys = names.map((name) => {
    const index = left.findIndex((row) => row.name === name);
    return (index < 0 ? undefined : left.splice(index, 1)[0]?.key) ?? used++;
  });
  return { names, keys, used };
}

/** Keys that stay with a row when it is renamed, and when others come and go. */
export function useRowKeys(names: string[]): number[] {
  const [rows, setRows] = useState(() => follow({ names: [], keys: [], used: 0 }, names));
  if (isEqual(rows.names, names)) return rows.keys;
  const next = follow(rows, names);
  setRows(next);
  return next.keys;
}
