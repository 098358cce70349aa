import { sumBy } from "es-toolkit";
import type { ReviewStanding } from "../review/standing";
import type { ReviewTerms } from "../review/terms";

/** The three shares of a reviewed workshop's points, each from 0 to 1 and after the late rule. */
export type ReviewMark = ReviewStanding & {
  terms: ReviewTerms;
  automatic: number;
  peer: number;
  giving: number;
  /** Reviews of the work are still to come, and can raise or lower the mark. */
  awaitsReviews: boolean;
};

type Credits = { forWork: (at: number) => number; forReview: (at: number) => number };

export function reviewMarkOf(
  terms: ReviewTerms,
  standing: ReviewStanding,
  automatic: number,
  credits: Credits,
): ReviewMark {
  const { sharedAt, peerScore, peerReason, givenAt, received } = standing;
  const isOverridden = peerReason !== undefined;
  const creditForSharing = isOverridden
    ? 1
    : sharedAt === undefined
      ? 0
      : credits.forWork(sharedAt);
  // Until somebody reviews it the automatic grade stands in, so that others' neglect costs nothing.
  const peer =
    peerScore === undefined ? Math.min(automatic, creditForSharing) : peerScore * creditForSharing;
  const giving = sumBy(givenAt.slice(0, terms.toGive), credits.forReview) / terms.toGive;
  const awaitsReviews =
    terms.peerWeight > 0 && !isOverridden && creditForSharing > 0 && received.length < terms.toGet;
  return { ...standing, terms, automatic, peer, giving, awaitsReviews };
}

export function weightedScoreOf({ terms, automatic, peer, giving }: ReviewMark): number {
  return (
    (terms.automaticWeight * automatic + terms.peerWeight * peer + terms.givingWeight * giving) /
    100
  );
}
