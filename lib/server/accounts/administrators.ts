/** Instructors who may also register an LMS, which can then make instructors. */
import type { Db, Row } from "../db/tables";

export function administratorsOf(db: Db): Promise<Pick<Row<"user">, "id" | "name" | "email">[]> {
  return db
    .selectFrom("administrator")
    .innerJoin("user", "user.id", "administrator.userId")
    .select(["id", "name", "email"])
    .orderBy("email")
    .execute();
}

export async function addAdministrator(db: Db, userId: string): Promise<void> {
  await db
    .insertInto("administrator")
    .values({ userId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The links that they made to register an LMS stop working too. */
export async function removeAdministrator(db: Db, userId: string): Promise<void> {
  await db.deleteFrom("administrator").where("userId", "=", userId).execute();
  await db
    .deleteFrom("invitation")
    .where("purpose", "=", "register")
    .where("invitedBy", "=", userId)
    .execute();
}
