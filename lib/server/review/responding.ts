import { z } from "zod";
import { MAX_TEXT_LENGTH } from "../../review/draft";
import { pointsOf } from "../../review/points";
import { operation, type Outcome } from "../api/operation";
import { participant, refuseOtherOwner, student, type Participating } from "../authority";
import { id, optionalText, text } from "../fields";
import { noSuch, refuse } from "../refusal";
import type { Review } from "./queue";
import { allowWriting, writingIn, type Round } from "./round";
import { draftOf, reviewIn, subjectOf } from "./subject";

async function receivedReview(
  visit: Participating,
  reviewId: string,
): Promise<{ review: Review; round: Round }> {
  const received = await reviewIn(visit, reviewId, { authorId: visit.student.id });
  if (received.review.state !== "submitted") noSuch("review");
  await allowWriting(visit, received.round);
  return received;
}

const response = {
  reviewId: id,
  point: id,
  /** Given by a reply that has waited in the outbox. */
  owner: id.optional(),
  /** Whichever of these is left out stays as it was. */
  verdict: z.enum(["accepted", "disputed"]).nullish(),
  isHelpful: z.boolean().optional(),
  reply: optionalText("The reply", MAX_TEXT_LENGTH),
};

export const respondToPoint = operation(
  participant,
  response,
  async (visit, { reviewId, point, verdict, isHelpful, reply, owner }): Promise<void> => {
    if (owner) await refuseOtherOwner(visit, owner);
    const { review, round } = await receivedReview(visit, reviewId);
    const { outline } = (await subjectOf(visit, review)) ?? noSuch("definition");
    if (!pointsOf(draftOf(review), outline).some((each) => each.id === point)) noSuch("point");
    if (verdict === "disputed" && !reply) refuse("Say why you dispute it.");
    const changes = {
      point,
      ...(verdict !== undefined && { verdict, reply: verdict === "disputed" ? reply : null }),
      ...(isHelpful !== undefined && { isHelpful: isHelpful ? (1 as const) : (0 as const) }),
    };
    await writingIn(visit, round, (db) =>
      db
        .insertInto("response")
        .values({ reviewId, ...changes })
        .onConflict((conflict) => conflict.columns(["reviewId", "point"]).doUpdateSet(changes))
        .execute(),
    );
  },
);

export const reportReview = operation(
  student,
  { reviewId: id, reason: text("The reason", MAX_TEXT_LENGTH) },
  async (visit, { reviewId, reason }): Promise<Outcome> => {
    const { review } = await receivedReview(visit, reviewId);
    await visit.db
      .updateTable("review")
      .set({ report: reason })
      .where("id", "=", review.id)
      .execute();
    return { said: "Your instructor has been told. The reviewer has not." };
  },
);
