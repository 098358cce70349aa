import { sumBy } from "es-toolkit";
import { reviewFormOf } from "../../progress/forms";
import { BLANK_REVIEW } from "../../review/draft";
import type { Db } from "../db/tables";
import { addStoredSize } from "../work/allowance";
import { draftOf } from "./subject";

/** A review quotes the work and describes it. Its writer keeps their scores, and their credit. */
export async function emptyReviewsOf(db: Db, authorId: string): Promise<void> {
  const reviews = await db
    .selectFrom("review")
    .selectAll()
    .where("authorId", "=", authorId)
    .execute();
  for (const review of reviews) {
    const draft =
      review.draft && JSON.stringify({ ...BLANK_REVIEW, scores: draftOf(review).scores });
    await db.updateTable("review").set({ draft, call: null }).where("id", "=", review.id).execute();
    const fields = await db
      .deleteFrom("record")
      .where("enrolmentId", "=", review.reviewerId)
      .where("id", "like", `${reviewFormOf(review.id)}/%`)
      .returning("size")
      .execute();
    await addStoredSize(db, review.reviewerId, -sumBy(fields, ({ size }) => size));
  }
}

/** Comes before an enrolment is deleted, so that its words go and nobody else's mark moves. */
export async function detachReviewWork(db: Db, enrolmentId: string): Promise<void> {
  const scores = db
    .selectFrom("review")
    .innerJoin("round", "round.id", "review.roundId")
    .select(["review.id", "roundId", "authorId", "submittedAt", "score"])
    .where("reviewerId", "=", enrolmentId)
    .where("authorId", "is not", null)
    .where("state", "=", "submitted")
    .where("terms", "is not", null);
  await db
    .insertInto("keptScore")
    .columns(["id", "roundId", "authorId", "submittedAt", "score"])
    .expression(scores)
    .execute();

  // Reviews of their work belong to the reviewers, but the replies and reports on them are theirs.
  const received = db.selectFrom("review").select("id").where("authorId", "=", enrolmentId);
  await db.deleteFrom("response").where("reviewId", "in", received).execute();
  const ofTheirWork = db.updateTable("review").where("authorId", "=", enrolmentId);
  await ofTheirWork.set({ report: null }).execute();
  await ofTheirWork.set({ state: "skipped" }).where("state", "=", "open").execute();
}
