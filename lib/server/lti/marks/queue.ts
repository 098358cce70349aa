/**
 * The queue has one row for each cell of an LMS's gradebook, with only its newest score. So an older
 * score is never sent after a newer one, and one that is delayed on its way has the older timestamp.
 */
import { sql } from "kysely";
import { batchesOf } from "../../db/batches";
import type { Db, Row } from "../../db/tables";
import type { Changes } from "./changes";
import { nextTryAfter, POLICIES, shownPartOf, type Failure } from "./failure";
import { NO_SCORE } from "./score";

export type Target = Pick<Row<"ltiColumn">, "id" | "classId" | "url"> & { platformId: string };
export type Claimed = Row<"ltiMark"> & { score: string };
export type Result = { row: Claimed; outcome: "arrived" | "not tried" | Failure };

const AT_ONCE = 20;

/** Longer than a batch can take. After it, the rows of a process that was killed are free again. */
export const LEASE_MS = 90_000;

const NOT_FAILING = { failures: 0, problem: null, message: null };

/** One writer at a time for each class, so that two which change many rows cannot deadlock. */
export function withQueueLocked<Value>(
  db: Db,
  classId: string,
  change: (db: Db) => Promise<Value>,
): Promise<Value> {
  return db.transaction().execute(async (inside) => {
    await inside
      .updateTable("ltiSweep")
      .set((column) => ({ version: column.ref("version") }))
      .where("classId", "=", classId)
      .execute();
    return change(inside);
  });
}

async function stillThere(
  db: Db,
  table: "enrolment" | "ltiColumn",
  ids: string[],
): Promise<Set<string>> {
  const found = new Set<string>();
  for (const batch of batchesOf([...new Set(ids)])) {
    const rows = await db.selectFrom(table).select("id").where("id", "in", batch).execute();
    for (const { id } of rows) found.add(id);
  }
  return found;
}

const isGone = async (db: Db, { id }: Target): Promise<boolean> =>
  (await stillThere(db, "ltiColumn", [id])).size === 0;

/** In a transaction that holds the queue's lock. Students and columns may have gone since the reading. */
export async function enqueue(db: Db, { changes, revisions }: Changes): Promise<void> {
  const studentIds = [...changes, ...revisions].map(({ enrolmentId }) => enrolmentId);
  const students = await stillThere(db, "enrolment", studentIds);
  const columnIds = changes.map(({ columnId }) => columnId);
  const columns = await stillThere(db, "ltiColumn", columnIds);
  const now = Date.now();

  const rows = changes
    .filter(({ enrolmentId, columnId }) => students.has(enrolmentId) && columns.has(columnId))
    .map((change) => ({ ...change, sendAt: change.score === null ? null : now }));
  for (const batch of batchesOf(rows))
    await db
      .insertInto("ltiMark")
      .values(batch)
      .onConflict((conflict) =>
        conflict.columns(["columnId", "subject"]).doUpdateSet(({ ref }) => ({
          enrolmentId: ref("excluded.enrolmentId"),
          score: ref("excluded.score"),
          sendAt: sql`case when "ltiMark".score = excluded.score then "ltiMark"."sendAt" else excluded."sendAt" end`,
        })),
      )
      .execute();
  // A score that was withdrawn before any request leaves nothing to empty.
  if (rows.some(({ score }) => score === NO_SCORE))
    await db
      .deleteFrom("ltiMark")
      .where("columnId", "in", [...columns])
      .where("sendAt", "is not", null)
      .where("score", "=", NO_SCORE)
      .where("stampedAt", "=", 0)
      .execute();

  for (const batch of batchesOf(revisions.filter(({ enrolmentId }) => students.has(enrolmentId))))
    await db
      .insertInto("ltiRevision")
      .values(batch)
      .onConflict((conflict) =>
        conflict
          .column("enrolmentId")
          .doUpdateSet(({ ref }) => ({ revision: ref("excluded.revision") })),
      )
      .execute();
}

/** In a transaction that holds the queue's lock. The next sweep sends each filled cell its mark, or empties it. */
export async function forgetScores(db: Db, columnId: string): Promise<void> {
  await db
    .updateTable("ltiMark")
    .set({ ...NOT_FAILING, score: null, sendAt: null })
    .where("columnId", "=", columnId)
    .where(({ or, eb }) => or([eb("score", "!=", NO_SCORE), eb("sendAt", "is not", null)]))
    .execute();
}

/** The columns that have scores to send now, from the server at `publicUrl`. */
export function dueColumns(db: Db, publicUrl: string | undefined): Promise<Target[]> {
  const now = Date.now();
  const waiting = db.selectFrom("ltiMark").select("columnId").distinct().where("sendAt", "<=", now);
  const paused = db.selectFrom("ltiPause").select("id").where("until", ">", now);
  return db
    .selectFrom("ltiColumn")
    .innerJoin("ltiCourse", "ltiCourse.classId", "ltiColumn.classId")
    .innerJoin("ltiSweep", "ltiSweep.classId", "ltiColumn.classId")
    .select(["ltiColumn.id", "ltiColumn.classId", "url", "platformId"])
    .where("ltiColumn.id", "in", waiting)
    .where("ltiColumn.id", "not in", paused)
    .where("platformId", "not in", paused)
    .where(({ or, eb }) => or([eb("sender", "is", null), eb("sender", "=", publicUrl ?? "")]))
    .execute();
}

/** Takes the lease of some scores, and gives each a timestamp in a later second than its last. */
export function claim(db: Db, column: Target): Promise<Claimed[]> {
  return withQueueLocked(db, column.classId, async (inside) => {
    const now = Date.now();
    const pauses = await inside
      .selectFrom("ltiPause")
      .select("until")
      .where("id", "in", [column.id, column.platformId])
      .execute();
    if (pauses.some(({ until }) => until > now) || (await isGone(inside, column))) return [];
    const due = inside
      .selectFrom("ltiMark")
      .select("subject")
      .where("columnId", "=", column.id)
      .where("sendAt", "<=", now)
      .where("leaseUntil", "<", now)
      .orderBy("sendAt")
      .limit(pauses.length > 0 ? 1 : AT_ONCE);
    return inside
      .updateTable("ltiMark")
      .set({
        leaseUntil: now + LEASE_MS,
        stampedAt: sql`case when "stampedAt" + 1000 > ${now} then "stampedAt" + 1000 else ${now} end`,
      })
      .where("columnId", "=", column.id)
      .where("subject", "in", due)
      .returningAll()
      .$narrowType<{ score: string }>()
      .execute();
  });
}

/** Emptying a cell that the LMS has never let us fill would be refused for ever, and changes nothing. */
const isNeedless = ({ score, arrived }: Claimed, { problem }: Failure): boolean =>
  problem === "student" && score === NO_SCORE && arrived === null;

function valuesAfter({ row, outcome }: Result): Partial<Row<"ltiMark">> {
  if (outcome === "not tried") return {};
  if (outcome === "arrived")
    return { ...NOT_FAILING, sendAt: null, arrived: row.score, arrivedAt: Date.now() };
  if (isNeedless(row, outcome)) return { ...NOT_FAILING, sendAt: null };
  const failures = row.failures + 1;
  const sendAt = nextTryAfter(outcome, failures, POLICIES[outcome.problem].longestWait);
  return { failures, sendAt, ...shownPartOf(outcome, failures) };
}

async function pause(db: Db, column: Target, failure: Failure): Promise<void> {
  const { pauses } = POLICIES[failure.problem];
  if (!pauses) return;
  const columnId = pauses.what === "column" ? column.id : null;
  const id = columnId ?? column.platformId;
  const earlier = await db
    .selectFrom("ltiPause")
    .selectAll()
    .where("id", "=", id)
    .executeTakeFirst();
  const failures = (earlier?.failures ?? 0) + 1;
  const until = Math.max(earlier?.until ?? 0, nextTryAfter(failure, failures, pauses.longestWait));
  const values = { failures, until, ...shownPartOf(failure, failures) };
  await db
    .insertInto("ltiPause")
    .values({ id, platformId: column.platformId, columnId, ...values })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(values))
    .execute();
}

/** Stores what came of a batch, and ends its leases. */
export function settle(db: Db, column: Target, results: Result[]): Promise<void> {
  return withQueueLocked(db, column.classId, async (inside) => {
    let isOwn = false;
    for (const result of results) {
      const { columnId, subject, score, stampedAt, sendAt: wasDueAt } = result.row;
      const { sendAt, ...values } = valuesAfter(result);
      const { numUpdatedRows } = await inside
        .updateTable("ltiMark")
        .set({ ...values, leaseUntil: 0 })
        // A score that was queued meanwhile still has to go, even the same one.
        .$if(sendAt !== undefined, (query) =>
          query.set({
            sendAt: sql`case when score = ${score} and "sendAt" = ${wasDueAt} then ${sendAt} else "sendAt" end`,
          }),
        )
        .where("columnId", "=", columnId)
        .where("subject", "=", subject)
        // Another process has taken over if the lease ran out.
        .where("stampedAt", "=", stampedAt)
        .executeTakeFirstOrThrow();
      isOwn ||= numUpdatedRows > 0n;
    }
    if (!isOwn || (await isGone(inside, column))) return;

    const failures = results.flatMap(({ outcome }) => (typeof outcome === "string" ? [] : outcome));
    const pausing = (what: string): Failure | undefined =>
      failures.find(({ problem }) => POLICIES[problem].pauses?.what === what);
    const wide = pausing("platform") ?? pausing("column");
    const ended = [!pausing("platform") && column.platformId, !wide && column.id];
    await inside
      .deleteFrom("ltiPause")
      .where("id", "in", ["", ...ended.filter((id) => id !== false)])
      .where("until", "<=", Date.now())
      .execute();
    if (wide) await pause(inside, column, wide);
  });
}
