import type { Metadata } from "next";
import { guarded, type Address } from "@/app/(classes)/guarded";
import { ReviewPage } from "@/components/review/ReviewPage";
import { whoSeesNames } from "@/components/review/words";
import { participant } from "@/lib/server/authority";
import { visitorOf } from "@/lib/server/classes/student-data";
import { noteVisit } from "@/lib/server/review/circles/expiry";
import { givenReviewOf } from "@/lib/server/review/given";
import { pulseOf } from "@/lib/server/review/pulse";
import { reviewIn } from "@/lib/server/review/subject";

export const metadata: Metadata = { title: "A review" };

export default guarded(participant, async (visit, { reviewId }: Address<"reviewId">) => {
  const own = { reviewerId: visit.student.id };
  const { round } = await reviewIn(visit, reviewId, own);
  // Taken before the review is read, so that whatever changes meanwhile is noticed.
  const pulse = await pulseOf(visit, round);
  const { review } = await reviewIn(visit, reviewId, own);
  await noteVisit(visit, { showsNotice: false });
  return (
    <ReviewPage
      visitor={await visitorOf(visit)}
      roundId={round.id}
      pulse={pulse}
      isClosed={round.isClosed}
      back={{ href: round.path, title: round.title }}
      review={await givenReviewOf(visit, round, review)}
      readers={
        review.kind === "peer" ? whoSeesNames(round) : "Only your instructors read this one."
      }
    />
  );
});
