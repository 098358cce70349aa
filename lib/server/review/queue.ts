import { groupBy, minBy } from "es-toolkit";
import { sql } from "kysely";
import type { Stock } from "../../review/stock";
import type { Student } from "../classes/enrolments";
import type { Db, Row } from "../db/tables";
import { newId } from "../ids";
import { refuse } from "../refusal";
import type { Round } from "./round";

/** Saving a draft renews it. */
export const LEASE_MS = 60 * 60_000;

export type Review = Row<"review">;

/** Somebody's latest version, and how many reviews their work has or is getting. */
export type Work = { authorId: string; versionId: string; load: number };

export function reviewsBy(db: Db, roundId: string, reviewerId: string): Promise<Review[]> {
  return db
    .selectFrom("review")
    .selectAll()
    .where("reviewerId", "=", reviewerId)
    .where("roundId", "=", roundId)
    .orderBy("startedAt")
    .execute();
}

type ReviewState = Pick<Review, "kind" | "state" | "authorId" | "versionId" | "leaseUntil">;

/** Gives a look-up by reviewer, without what they wrote. */
export async function reviewsByEach(
  db: Db,
  roundId: string,
): Promise<(reviewerId: string) => ReviewState[]> {
  const reviews = await db
    .selectFrom("review")
    .select(["reviewerId", "kind", "state", "authorId", "versionId", "leaseUntil"])
    .where("roundId", "=", roundId)
    .execute();
  const byReviewer = groupBy(reviews, ({ reviewerId }) => reviewerId);
  return (reviewerId) => byReviewer[reviewerId] ?? [];
}

export const countsAsGiven = ({ kind, state }: Pick<Review, "kind" | "state">): boolean =>
  kind !== "practice" && state === "submitted";

/** The practice review comes first. Somebody who had begun before it was asked for goes on without. */
export function needsPractice(round: Round, own: Pick<Review, "kind" | "state">[]): boolean {
  const isWritten = ({ state }: Pick<Review, "state">): boolean =>
    state === "submitted" || state === "hidden";
  return round.hasPractice && !own.some(isWritten);
}

export type Readiness = "ready" | "writing" | "unpractised";

/** Whether a student can be handed a classmate's work now. */
export function readinessOf(round: Round, own: ReviewState[], now: number): Readiness {
  if (needsPractice(round, own)) return "unpractised";
  return own.some(({ state, leaseUntil }) => state === "open" && leaseUntil > now)
    ? "writing"
    : "ready";
}

/** Fewest reviews first, and then whoever has waited longest. */
export async function workIn(db: Db, roundId: string, now: number): Promise<Work[]> {
  const versions = await db
    .selectFrom("version")
    .innerJoin("enrolment", "enrolment.id", "version.authorId")
    .select(["version.id", "authorId"])
    .where("roundId", "=", roundId)
    .where("removedAt", "is", null)
    .where("previewOf", "is", null)
    .orderBy("at")
    .execute();
  const loads = await db
    .selectFrom("review")
    .innerJoin("enrolment as reviewer", "reviewer.id", "review.reviewerId")
    .select(["authorId", sql<string>`count(*)`.as("load")])
    .where("roundId", "=", roundId)
    .where((column) =>
      column("state", "=", "submitted").or(
        column("state", "=", "open")
          .and("leaseUntil", ">", now)
          .and("reviewer.removedAt", "is", null),
      ),
    )
    .groupBy("authorId")
    .execute();
  const loadOf = new Map(loads.map(({ authorId, load }) => [authorId, Number(load)]));
  const kept = await db
    .selectFrom("keptScore")
    .select("authorId")
    .where("roundId", "=", roundId)
    .execute();
  for (const { authorId } of kept) loadOf.set(authorId, (loadOf.get(authorId) ?? 0) + 1);
  // A map keeps the place of an author's first version, and the id of their last.
  const latest = new Map(versions.map(({ authorId, id }) => [authorId, id]));
  return [...latest]
    .map(([authorId, versionId]) => ({ authorId, versionId, load: loadOf.get(authorId) ?? 0 }))
    .sort((a, b) => a.load - b.load);
}

export function isFreshFor(
  round: Round,
  reviewerId: string,
  own: Pick<Review, "authorId" | "versionId" | "state">[],
  work: Work,
): boolean {
  const isSeen = own.some((review) =>
    round.repeatsAuthors
      ? review.versionId === work.versionId && review.state !== "skipped"
      : review.authorId === work.authorId,
  );
  return work.authorId !== reviewerId && !isSeen;
}

type Subject = Pick<Review, "kind"> & Partial<Pick<Review, "authorId" | "versionId" | "stockId">>;

export async function lease(
  db: Db,
  roundId: string,
  reviewerId: string,
  subject: Subject,
  now: number,
): Promise<string> {
  const id = newId();
  const { kind, authorId, versionId, stockId } = subject;
  await db
    .insertInto("review")
    .values({
      id,
      roundId,
      reviewerId,
      kind,
      authorId,
      versionId,
      stockId,
      state: "open",
      startedAt: now,
      leaseUntil: now + LEASE_MS,
    })
    .execute();
  return id;
}

export type QueueRequest = {
  round: Round;
  reviewer: Pick<Student, "id" | "previewOf">;
  stock: Stock[];
  takesStock: boolean;
  now: number;
};

function passedOn(own: Review[], { versionId }: Subject | Work): Review | undefined {
  return own.find((review) => review.state === "skipped" && review.versionId === versionId);
}

async function subjectFor(
  db: Db,
  own: Review[],
  { round, reviewer, stock, takesStock, now }: QueueRequest,
): Promise<Subject | undefined> {
  const { quota } = round;
  const [practice, ...spare] = stock;
  if (needsPractice(round, own)) return { kind: "practice", stockId: practice?.id };

  const owes = quota !== undefined && own.filter(countsAsGiven).length < quota.toGive;
  // Those who owe reviews may fill work up to the class's average. Volunteers only help whoever is short.
  const slots = quota ? (owes ? quota.toGive : quota.toGet) : Infinity;
  const pool = reviewer.previewOf ? [] : await workIn(db, round.id, now);
  const offered = pool.filter(
    (each) => each.load < slots && isFreshFor(round, reviewer.id, own, each),
  );
  // What they have passed on comes round again last.
  const work = minBy(offered, (each) => passedOn(own, each)?.startedAt ?? 0);
  if (work) return { kind: "peer", ...work };
  if (!owes || !takesStock) return undefined;

  // Only after an instructor has hidden reviews can they run out, and a hidden one may be done again.
  const usedBy =
    (states: Review["state"][]) =>
    ({ id }: Stock): boolean =>
      own.some((each) => each.stockId === id && states.includes(each.state));
  const unused =
    spare.find((each) => !usedBy(["submitted", "hidden"])(each)) ??
    spare.find((each) => !usedBy(["submitted"])(each));
  return unused && { kind: "stock", stockId: unused.id };
}

/** Gives the id of the review to write next, or nothing if there is none for now. The caller locks the round. */
export async function takeFromQueue(db: Db, request: QueueRequest): Promise<string | undefined> {
  const { round, reviewer, now } = request;
  const shared = await db
    .selectFrom("version")
    .select("id")
    .where("roundId", "=", round.id)
    .where("authorId", "=", reviewer.id)
    .executeTakeFirst();
  if (round.mustShareFirst && !shared) refuse("Share your own definition first.");

  // A lapsed review with words in it is kept, and can still be finished.
  await db
    .deleteFrom("review")
    .where("reviewerId", "=", reviewer.id)
    .where("roundId", "=", round.id)
    .where("state", "=", "open")
    .where("leaseUntil", "<=", now)
    .where("draft", "is", null)
    .execute();
  const own = await reviewsBy(db, round.id, reviewer.id);
  const open = own.find(({ state }) => state === "open");
  if (open) return open.id;
  const subject = await subjectFor(db, own, request);
  const passed = subject && passedOn(own, subject);
  if (!passed) return subject && lease(db, round.id, reviewer.id, subject, now);
  await db
    .updateTable("review")
    .set({ state: "open", startedAt: now, leaseUntil: now + LEASE_MS })
    .where("id", "=", passed.id)
    .execute();
  return passed.id;
}
