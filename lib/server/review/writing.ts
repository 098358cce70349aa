import { z } from "zod";
import { gapsIn, type Gaps } from "../../review/completeness";
import { reviewChanges, reviewDraft, type ReviewDraft } from "../../review/draft";
import { shareOf } from "../../review/rubric";
import { operation, type Outcome } from "../api/operation";
import { participant, type Studying } from "../authority";
import { id } from "../fields";
import { noSuch, refuse } from "../refusal";
import { LEASE_MS, takeFromQueue, type Review } from "./queue";
import { allowWriting, pathOfRound, roundIn, type Round } from "./round";
import { refuseIfTooSlow } from "./sharing";
import { draftOf, reviewIn, subjectOf } from "./subject";

const NOT_OPEN = "This review has been submitted, or handed to somebody else. Reload the page.";

async function ownReview(
  visit: Studying,
  reviewId: string,
): Promise<{ review: Review; round: Round }> {
  return reviewIn(visit, reviewId, { reviewerId: visit.student.id });
}

async function changeOpen(
  { db }: Studying,
  review: Review,
  changes: Partial<Review>,
): Promise<void> {
  const changed = await db
    .updateTable("review")
    .set(changes)
    .where("id", "=", review.id)
    .where("state", "=", "open")
    .executeTakeFirst();
  if (changed.numUpdatedRows === 0n) refuse(NOT_OPEN, 409);
}

export const takeReview = operation(
  participant,
  { roundId: id, takesStock: z.boolean().default(false) },
  async (visit, { roundId, takesStock }): Promise<{ reviewId?: string }> => {
    const round = await roundIn(visit, roundId);
    await allowWriting(visit);
    const request = {
      round,
      reviewer: visit.student,
      stock: visit.course.stock,
      takesStock,
      now: Date.now(),
    };
    return { reviewId: await takeFromQueue(visit.db, request) };
  },
);

/** With no changes it only reads. */
export const saveReview = operation(
  participant,
  { reviewId: id, changes: reviewChanges },
  async (visit, { reviewId, changes }): Promise<ReviewDraft> => {
    const { review } = await ownReview(visit, reviewId);
    const draft = { ...draftOf(review), ...changes };
    if (Object.keys(changes).length === 0) return draft;
    await allowWriting(visit, "draft");
    // A lapsed lease is not renewed, since its slot may have gone to somebody else.
    const now = Date.now();
    const leaseUntil = review.leaseUntil > now ? now + LEASE_MS : review.leaseUntil;
    await changeOpen(visit, review, { draft: JSON.stringify(draft), leaseUntil });
    return draft;
  },
);

/** Gives what is missing, or nothing once it is submitted. */
export const submitReview = operation(
  participant,
  { reviewId: id, draft: reviewDraft },
  async (visit, { reviewId, draft }): Promise<{ gaps?: Gaps }> => {
    const { review } = await ownReview(visit, reviewId);
    await allowWriting(visit);
    const { outline, requests } = (await subjectOf(visit, review)) ?? noSuch("definition");
    const gaps = gapsIn(
      draft,
      outline,
      requests.map(({ text }) => text),
    );
    const hasCall = draft.foundMisuse && draft.call.trim() !== "";
    const call = hasCall
      ? await visit.pool
          .run(visit.student.id, "tryCall", outline.definition, draft.callTool, draft.call)
          .catch(refuseIfTooSlow)
      : undefined;
    if (call && "fault" in call) gaps.call = call.fault;
    if (Object.keys(gaps).length > 0) return { gaps };

    await changeOpen(visit, review, {
      state: "submitted",
      submittedAt: Date.now(),
      draft: JSON.stringify(draft),
      call: call ? JSON.stringify(call) : null,
      score: shareOf(draft.scores),
    });
    return {};
  },
);

export const skipReview = operation(
  participant,
  { reviewId: id },
  async (visit, { reviewId }): Promise<Outcome> => {
    const { review, round } = await ownReview(visit, reviewId);
    await allowWriting(visit);
    if (review.kind === "peer") await changeOpen(visit, review, { state: "skipped" });
    else
      await visit.db
        .deleteFrom("review")
        .where("id", "=", review.id)
        .where("state", "=", "open")
        .execute();
    return { goTo: pathOfRound(visit.class.id, round) };
  },
);
