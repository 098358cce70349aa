import { sql } from "kysely";
import { count } from "../checker/wording";
import type { Db } from "./db/tables";
import { Refusal } from "./refusal";

export type RateLimit = { bucket: string; max: number; minutes: number; what: string };

/** Counts one use, in the database so that all processes share the count, or refuses it. */
export async function countUse(db: Db, { bucket, max, minutes, what }: RateLimit): Promise<void> {
  const now = Date.now();
  const until = now + minutes * 60_000;
  const spent = await db
    .insertInto("throttle")
    .values({ bucket, count: 1, until })
    .onConflict((conflict) =>
      conflict.column("bucket").doUpdateSet({
        count: sql`case when throttle.until <= ${now} then 1 else throttle.count + 1 end`,
        until: sql`case when throttle.until <= ${now} then excluded.until else throttle.until end`,
      }),
    )
    .returning(["count", "until"])
    .executeTakeFirstOrThrow();
  if (spent.count <= max) return;
  await uncountUse(db, bucket);
  const seconds = Math.ceil((spent.until - now) / 1000);
  const wait = count(Math.ceil(seconds / 60), "minute");
  throw new Refusal(`There have been too many ${what}. Try again in ${wait}.`, 429, seconds);
}

/** A guess is paid for before it is judged, or many could be made at once. A right one is free. */
export async function uncountUse(db: Db, bucket: string): Promise<void> {
  await db
    .updateTable("throttle")
    .set((column) => ({ count: column("count", "-", 1) }))
    .where("bucket", "=", bucket)
    .where("count", ">", 0)
    .execute();
}

export async function forgetOldThrottles(db: Db): Promise<void> {
  await db.deleteFrom("throttle").where("until", "<", Date.now()).execute();
}

/** A person's buckets end in their id. */
export async function forgetUsesBy(db: Db, ids: string[]): Promise<void> {
  await db
    .deleteFrom("throttle")
    .where((column) => column.or(ids.map((id) => column("bucket", "like", `% ${id}`))))
    .execute();
}
