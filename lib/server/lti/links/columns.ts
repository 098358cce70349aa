/** What is known of the columns in an LMS's gradebook. */
import type { Db, Row } from "../../db/tables";
import { hashOf } from "../../ids";
import { noteChange } from "../marks/activity";
import { forgetScores, withQueueLocked } from "../marks/queue";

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

/** Has every mark sent to it, and every other cell that was filled from here emptied. */
async function fillColumn(
  db: Db,
  { id, classId, assignmentId }: Pick<Column, "id" | "classId" | "assignmentId">,
): Promise<void> {
  await db.deleteFrom("ltiMissingColumn").where("assignmentId", "=", assignmentId).execute();
  await forgetScores(db, id);
  await noteChange(db, classId);
}

/** A column that another class has is left to that class. */
export function noteColumn(db: Db, found: Found): Promise<void> {
  const column = { ...found, id: hashOf(`${found.classId} ${found.url}`).slice(0, 24) };
  return withQueueLocked(db, found.classId, async (inside) => {
    const noted = await inside
      .insertInto("ltiColumn")
      .values(column)
      .onConflict((conflict) => conflict.doNothing())
      .returning("id")
      .executeTakeFirst();
    if (noted) await fillColumn(inside, column);
  });
}

/** An assignment that loses its last column is shown so, and gets no other unless somebody asks. */
async function noteLoss(db: Db, { classId, assignmentId }: Column): Promise<void> {
  if ((await columnsOf(db, classId)).some((each) => each.assignmentId === assignmentId)) return;
  await db
    .insertInto("ltiMissingColumn")
    .values({ assignmentId, classId, state: "deleted" })
    .onConflict((conflict) => conflict.column("assignmentId").doNothing())
    .execute();
}

export function forgetColumn(db: Db, known: Column): Promise<void> {
  return withQueueLocked(db, known.classId, async (inside) => {
    await inside.deleteFrom("ltiColumn").where("id", "=", known.id).execute();
    await forgetScores(inside, known.id);
    await noteLoss(inside, known);
  });
}

/** For a change after which the column's grades are no longer right. */
export function renewColumn(db: Db, known: Column, changes: Partial<Found>): Promise<void> {
  return withQueueLocked(db, known.classId, async (inside) => {
    const renewed = await inside
      .updateTable("ltiColumn")
      .set(changes)
      .where("id", "=", known.id)
      .returningAll()
      .executeTakeFirst();
    if (!renewed) return;
    await noteLoss(inside, known);
    await fillColumn(inside, renewed);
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
