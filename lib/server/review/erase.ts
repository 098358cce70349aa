import type { Db } from "../db/tables";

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
