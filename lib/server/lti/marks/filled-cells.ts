/** Carries what is known of a column's cells over to its new id. */
import { batchesOf } from "../../db/batches";
import type { Db, Row } from "../../db/tables";
import { NO_SCORE } from "./score";

/** Those that may hold a score from here. */
export function filledCellsOf(db: Db, columnId: string): Promise<Row<"ltiMark">[]> {
  return db
    .selectFrom("ltiMark")
    .selectAll()
    .where("columnId", "=", columnId)
    .where(({ or, eb }) =>
      or([eb("score", "is distinct from", NO_SCORE), eb("sendAt", "is not", null)]),
    )
    .execute();
}

/** They have no score, so the next sweep sends each its mark, or empties it. */
export async function keepCells(db: Db, columnId: string, cells: Row<"ltiMark">[]): Promise<void> {
  const rows = cells.map((cell) => ({ ...cell, columnId, score: null, sendAt: null }));
  for (const batch of batchesOf(rows)) await db.insertInto("ltiMark").values(batch).execute();
}
