import type { StoredRecord } from "./records";

export function exercisesIn(records: StoredRecord[]): string[] {
  const ids = records.flatMap((record) => {
    if ("exercise" in record) return [record.exercise];
    return record.type === "draft" ? [record.id] : [];
  });
  return [...new Set(ids)];
}

/** The number of exercises, forms and posts that the records are about. */
export function countTasks(records: StoredRecord[]): number {
  const others = records.flatMap((record) => {
    if (record.type === "field") return [record.form];
    return record.type === "request" ? [record.id] : [];
  });
  return new Set([...exercisesIn(records), ...others]).size;
}

/** Work that a person saved on the workbench or in the lab. */
export const isPiece = ({ type }: StoredRecord): boolean =>
  type === "workbench" || type === "experiment";
