/** Each sign-in by a link makes an account, and anyone can get a link by opening a circle. */
import { sql, type DeleteQueryBuilder, type DeleteResult } from "kysely";
import type { Db, Tables } from "../../db/tables";

export const MAX_SIGN_INS = 10;

/** An account is made a moment before its first seat. */
const UNSEATED_GRACE_MS = 10 * 60_000;

// better-auth owns these columns, and gives them different types in the two databases.
const IS_ANONYMOUS = sql<boolean>`"user"."isAnonymous"`;
const CREATED_AT = sql<string>`"user"."createdAt"`;

/** A student's account is no more than its seats. */
function deleteUnseated(db: Db): DeleteQueryBuilder<Tables, "user", DeleteResult> {
  return db
    .deleteFrom("user")
    .where(IS_ANONYMOUS)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom("seat").select("userId").whereRef("userId", "=", "user.id"))),
    );
}

/** Signs a member out of their oldest browsers, once `userId` has taken a seat beyond the limit. */
export async function limitSignIns(db: Db, enrolmentId: string, userId: string): Promise<void> {
  const others = await db
    .selectFrom("seat")
    .innerJoin("user", "user.id", "seat.userId")
    .select("userId")
    .where("enrolmentId", "=", enrolmentId)
    .where("userId", "!=", userId)
    .orderBy(CREATED_AT, "desc")
    .execute();
  const oldest = others.slice(MAX_SIGN_INS - 1).map((seat) => seat.userId);
  if (oldest.length === 0) return;
  await db
    .deleteFrom("seat")
    .where("enrolmentId", "=", enrolmentId)
    .where("userId", "in", oldest)
    .execute();
  await deleteUnseated(db).where("id", "in", oldest).execute();
}

/** They are left by a refused join, a replaced link, a removed member and a deleted circle. */
export async function forgetUnseatedAccounts(db: Db): Promise<void> {
  const before = new Date(Date.now() - UNSEATED_GRACE_MS).toISOString();
  await deleteUnseated(db).where(CREATED_AT, "<", before).execute();
}
