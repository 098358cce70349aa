/** Each assignment with its columns, as the picker and the class's LMS page show them. */
import { assignmentsOf, type Assignment } from "../../assignments/assignment";
import type { Db } from "../../db/tables";
import { columnsOf, missingColumnsOf, type Column, type MissingColumn } from "./columns";

export type Standing = {
  assignment: Assignment;
  columns: Column[];
  /** Why it has none. Without one, none was ever asked for. */
  missing?: MissingColumn["state"];
};

export async function standingsOf(db: Db, classId: string): Promise<Standing[]> {
  const allColumns = await columnsOf(db, classId);
  const allMissing = await missingColumnsOf(db, classId);
  return (await assignmentsOf(db, classId)).map((assignment) => {
    const isOwn = ({ assignmentId }: Column | MissingColumn): boolean =>
      assignmentId === assignment.id;
    const columns = allColumns.filter(isOwn);
    const missing = columns.length === 0 ? allMissing.find(isOwn)?.state : undefined;
    return { assignment, columns, missing };
  });
}

/** A request that got no answer may have made one. */
export const hasColumn = ({ columns, missing }: Standing): boolean =>
  columns.length > 0 || missing === "requested";
