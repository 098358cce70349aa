/** What is known of the columns in an LMS's gradebook. */
import type { Db, Row } from "../../db/tables";
import { newId } from "../../ids";
import { noteChange } from "../marks/activity";
import { filledCellsOf, keepCells } from "../marks/filled-cells";

export type Column = Row<"ltiColumn">;
export type MissingColumn = Row<"ltiMissingColumn">;
type Found = Pick<Column, "classId" | "assignmentId" | "url"> & Partial<Omit<Column, "id">>;

export function columnsOf(db: Db, classId: string): Promise<Column[]> {
  return db
    .selectFrom("ltiColumn")
    .selectAll()
    .where("classId", "=", classId)
    .orderBy("url")
    .execute();
}

export function missingColumnsOf(db: Db, classId: string): Promise<MissingColumn[]> {
  return db.selectFrom("ltiMissingColumn").selectAll().where("classId", "=", classId).execute();
}

/** One Canvas may answer under several host names. */
export function isSameColumn(url: string, other: string): boolean {
  const [first, second] = [new URL(url), new URL(other)];
  return first.pathname === second.pathname && first.search === second.search;
}

/** Gives its id. A column that another class has is left to that class. */
export async function noteColumn(db: Db, found: Found): Promise<string | undefined> {
  const noted = await db
    .insertInto("ltiColumn")
    .values({ ...found, id: newId() })
    .onConflict((conflict) => conflict.column("url").doNothing())
    .returning("id")
    .executeTakeFirst();
  if (!noted) return undefined;
  await db.deleteFrom("ltiMissingColumn").where("assignmentId", "=", found.assignmentId).execute();
  await noteChange(db, found.classId);
  return noted.id;
}

/** An assignment that loses its last column is shown so, and gets no other unless somebody asks. */
export async function forgetColumn(db: Db, { id, classId, assignmentId }: Column): Promise<void> {
  await db.deleteFrom("ltiColumn").where("id", "=", id).execute();
  if ((await columnsOf(db, classId)).some((each) => each.assignmentId === assignmentId)) return;
  await db
    .insertInto("ltiMissingColumn")
    .values({ assignmentId, classId, state: "deleted" })
    .onConflict((conflict) => conflict.column("assignmentId").doNothing())
    .execute();
}

/** Notes it under a new id, so that it is sent every mark. */
export function renewColumn(db: Db, known: Column, changes: Partial<Found>): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const cells = await filledCellsOf(trx, known.id);
    await forgetColumn(trx, known);
    const id = await noteColumn(trx, { ...known, ...changes });
    if (id) await keepCells(trx, id, cells);
  });
}

/** It does not disturb a request that is under way, whose column may be about to appear. */
export async function expectColumn(db: Db, missing: MissingColumn): Promise<void> {
  const { state, createAt } = missing;
  await db
    .insertInto("ltiMissingColumn")
    .values(missing)
    .onConflict((conflict) =>
      conflict
        .column("assignmentId")
        .doUpdateSet({ state, createAt })
        .where("ltiMissingColumn.state", "!=", "requested"),
    )
    .execute();
}
