import { sql } from "kysely";
import type { Stock } from "../../review/stock";
import type { Student } from "../classes/enrolments";
import type { Db, Row } from "../db/tables";
import { newId } from "../ids";
import { refuse } from "../refusal";
import { changingRound, type Round } from "./round";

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

export const countsAsGiven = ({ kind, state }: Pick<Review, "kind" | "state">): boolean =>
  kind !== "practice" && state === "submitted";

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
  // A map keeps the place of an author's first version, and the id of their last.
  const latest = new Map(versions.map(({ authorId, id }) => [authorId, id]));
  return [...latest]
    .map(([authorId, versionId]) => ({ authorId, versionId, load: loadOf.get(authorId) ?? 0 }))
    .sort((a, b) => a.load - b.load);
}

/** A circle's members may look again at a revision. In a class, one author is reviewed once. */
export function isFreshFor(
  round: Round,
  reviewerId: string,
  own: Pick<Review, "authorId" | "versionId">[],
  work: Work,
): boolean {
  const isSeen = own.some((review) =>
    round.terms ? review.authorId === work.authorId : review.versionId === work.versionId,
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

export type Request = {
  round: Round;
  reviewer: Pick<Student, "id" | "previewOf">;
  stock: Stock[];
  takesStock: boolean;
  now: number;
};

async function subjectFor(
  db: Db,
  own: Review[],
  { round, reviewer, stock, takesStock, now }: Request,
): Promise<Subject | undefined> {
  const { terms } = round;
  const [practice, ...spare] = stock;
  if (terms?.hasPractice && !own.some(({ kind }) => kind === "practice"))
    return { kind: "practice", stockId: practice?.id };

  const owes = terms !== undefined && own.filter(countsAsGiven).length < terms.toGive;
  // Those who owe reviews may fill work up to the class's average. Volunteers only help whoever is short.
  const slots = terms ? (owes ? terms.toGive : terms.toGet) : Infinity;
  const pool = reviewer.previewOf ? [] : await workIn(db, round.id, now);
  const work = pool.find((each) => each.load < slots && isFreshFor(round, reviewer.id, own, each));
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

/** Gives the id of the review to write next, or nothing if there is none for now. */
export function takeFromQueue(outer: Db, request: Request): Promise<string | undefined> {
  const { round, reviewer, now } = request;
  return changingRound(outer, round, async (db) => {
    const shared = await db
      .selectFrom("version")
      .select("id")
      .where("roundId", "=", round.id)
      .where("authorId", "=", reviewer.id)
      .executeTakeFirst();
    if (round.terms && !shared) refuse("Share your own definition first.");

    // A lapsed review with words in it is kept, and can still be finished.
    await db
      .deleteFrom("review")
      .where("reviewerId", "=", reviewer.id)
      .where("roundId", "=", round.id)
      .where("state", "=", "open")
      .where((column) =>
        column.or([
          column("leaseUntil", "<=", now).and("draft", "is", null),
          column("kind", "=", "peer").and("versionId", "is", null),
        ]),
      )
      .execute();
    const own = await reviewsBy(db, round.id, reviewer.id);
    const open = own.find(({ state }) => state === "open");
    if (open) return open.id;
    const subject = await subjectFor(db, own, request);
    return subject && lease(db, round.id, reviewer.id, subject, now);
  });
}
