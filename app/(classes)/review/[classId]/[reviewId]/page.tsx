import type { Metadata } from "next";
import { guarded, type Address } from "@/app/(classes)/guarded";
import { ReviewPage } from "@/components/review/ReviewPage";
import { whoSeesNames } from "@/components/review/words";
import { participant } from "@/lib/server/authority";
import { givenReviewOf } from "@/lib/server/review/given";
import { pathOfRound } from "@/lib/server/review/round";
import { reviewIn } from "@/lib/server/review/subject";

export const metadata: Metadata = { title: "A review" };

export default guarded(participant, async (visit, { reviewId }: Address<"reviewId">) => {
  const { id: classId, name } = visit.class;
  const { review, round } = await reviewIn(visit, reviewId, { reviewerId: visit.student.id });
  return (
    <ReviewPage
      classId={classId}
      back={{ href: pathOfRound(classId, round), title: round.assignment?.title ?? name }}
      review={await givenReviewOf(visit, round, review)}
      readers={
        review.kind === "peer" ? whoSeesNames(round.terms) : "Only your instructors read this one."
      }
    />
  );
});
