/** People join a group, which is a class or a circle. The two share a table, and so their ids and links. */
import type { Db, Row } from "./db/tables";
import { idOrNone } from "./fields";
import { newId, newJoinCode, newToken } from "./ids";

export type Class = Row<"class"> & { kind: "class" };

/** Colleagues who review each other's tools, in one round. */
export type Circle = Pick<Class, "id" | "name" | "joinKey"> & { kind: "circle"; isClosed: boolean };

export type Group = Class | Circle;

export async function findGroup(
  db: Db,
  by: "id" | "joinKey",
  value: unknown,
): Promise<Group | undefined> {
  const row = await db
    .selectFrom("class")
    .selectAll()
    .where(by, "=", idOrNone(value))
    .executeTakeFirst();
  if (!row) return undefined;
  const { kind, id, name, joinKey, isJoinable } = row;
  return kind === "class" ? { ...row, kind } : { kind, id, name, joinKey, isClosed: !isJoinable };
}

export async function insertGroup(
  db: Db,
  group: Pick<Class, "kind" | "name" | "timeZone"> | Pick<Circle, "kind" | "name">,
): Promise<string> {
  const id = newId();
  await db
    .insertInto("class")
    .values({
      id,
      timeZone: "UTC",
      joinCode: newJoinCode(),
      joinKey: newToken(),
      isJoinable: 1,
      rosterColumns: "[]",
      createdAt: Date.now(),
      ...group,
    })
    .execute();
  return id;
}

export async function updateGroup(db: Db, id: string, changes: Partial<Class>): Promise<void> {
  await db.updateTable("class").set(changes).where("id", "=", id).execute();
}
