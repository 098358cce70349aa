/** What a reviewer is shown of their own reviews. Like the exchange, it is built from what they may see. */
import type { ReviewDraft, TestRequest } from "../../review/draft";
import type { AutomaticFinding, Outline } from "../../review/outline";
import { pointsOf, type Point } from "../../review/points";
import type { Scores } from "../../review/rubric";
import { likenessTo } from "../../review/stock";
import { operation } from "../api/operation";
import { participant, type InClass, type Studying } from "../authority";
import { id } from "../fields";
import { shownPointsOf, type ShownPoint } from "./exchange";
import { isFreshFor, reviewsBy, workIn, type Review } from "./queue";
import { roundIn, type Round } from "./round";
import { draftOf, subjectOf } from "./subject";

export type GivenReview = Pick<Review, "id" | "kind" | "state"> & {
  title: string;
  draft: ReviewDraft;
  outline: Outline | undefined;
  requests: string[];
  /** Held back until it is submitted, so that the reviewer's reading is their own. */
  afterwards?: {
    points: ShownPoint[];
    findings: AutomaticFinding[];
    expected: TestRequest[];
    worked?: { points: Point[]; scores: Scores; likeness: { points: number; outOf: number } };
  };
};

async function titleOf(visit: InClass, round: Round, review: Review): Promise<string> {
  if (review.kind !== "peer")
    return review.kind === "practice" ? "A practice definition" : "A stock definition";
  if (round.terms?.isAnonymous && !("isOwner" in visit)) return "A classmate’s definition";
  const author = await visit.db
    .selectFrom("enrolment")
    .select("name")
    .where("id", "=", review.authorId)
    .executeTakeFirst();
  return author ? `${author.name}’s definition` : "A definition that was erased";
}

export async function givenReviewOf(
  visit: InClass,
  round: Round,
  review: Review,
): Promise<GivenReview> {
  const subject = await subjectOf(visit, review);
  const draft = draftOf(review);
  const given = {
    id: review.id,
    kind: review.kind,
    state: review.state,
    title: await titleOf(visit, round, review),
    draft,
    outline: subject?.outline,
    requests: subject?.requests.map(({ text }) => text) ?? [],
  };
  if (!subject || review.submittedAt === null) return given;
  const { outline, findings, requests, stock } = subject;
  const worked = stock && {
    points: pointsOf(stock.worked, outline),
    scores: stock.worked.scores,
    likeness: likenessTo(stock, draft),
  };
  return {
    ...given,
    afterwards: {
      points: await shownPointsOf(visit.db, review, outline),
      findings,
      expected: requests,
      worked,
    },
  };
}

export async function givenReviewsOf(
  visit: InClass,
  round: Round,
  reviewerId: string,
): Promise<GivenReview[]> {
  const reviews = (await reviewsBy(visit.db, round.id, reviewerId)).filter(
    ({ state, draft }) => state !== "skipped" || draft !== null,
  );
  return Promise.all(reviews.map((review) => givenReviewOf(visit, round, review)));
}

/** How many colleagues have shared something that this member of a circle has not reviewed. */
export async function waitingFor({ db, student }: Studying, round: Round): Promise<number> {
  const own = await reviewsBy(db, round.id, student.id);
  return (await workIn(db, round.id, Date.now())).filter((work) =>
    isFreshFor(round, student.id, own, work),
  ).length;
}

/** Changes when a page of the round has something new to show. */
export async function pulseOf(visit: Studying, round: Round): Promise<string> {
  const { id: me } = visit.student;
  const mine = await visit.db
    .selectFrom("review")
    .select("state")
    .where("roundId", "=", round.id)
    .where((column) =>
      column("reviewerId", "=", me).or(column("authorId", "=", me).and("state", "=", "submitted")),
    )
    .execute();
  const states = mine.map(({ state }) => state.slice(0, 2)).sort();
  return `${states.join("")} ${round.terms ? "" : await waitingFor(visit, round)}`;
}

export const reviewPulse = operation(participant, { roundId: id }, async (visit, { roundId }) => ({
  pulse: await pulseOf(visit, await roundIn(visit, roundId)),
}));
