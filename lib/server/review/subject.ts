import type { TriedCall } from "../../checker/calls/try-call";
import { BLANK_REVIEW, type ReviewDraft, type TestRequest } from "../../review/draft";
import type { Analysis } from "../../review/analysis";
import type { Stock } from "../../review/stock";
import type { InGroup } from "../authority";
import { idOrNone } from "../fields";
import { noSuch } from "../refusal";
import type { Review } from "./queue";
import { roundIn, type Round } from "./round";
import { versionsBy, type Version } from "./versions";

export const draftOf = ({ draft }: Review): ReviewDraft =>
  draft ? JSON.parse(draft) : BLANK_REVIEW;

export const callOf = ({ call }: Review): TriedCall | undefined =>
  call ? JSON.parse(call) : undefined;

/** `as` says whose it must be. An instructor may have any of the class's. */
export async function reviewIn(
  visit: InGroup,
  reviewId: string,
  as: Partial<Pick<Review, "reviewerId" | "authorId">> = {},
): Promise<{ review: Review; round: Round }> {
  const found = await visit.db
    .selectFrom("review")
    .innerJoin("round", "round.id", "review.roundId")
    .selectAll("review")
    .where("review.id", "=", idOrNone(reviewId))
    .where("classId", "=", visit.group.id)
    .where((column) => column.and(as))
    .executeTakeFirst();
  const review = found ?? noSuch("review");
  return { review, round: await roundIn(visit, review.roundId) };
}

export type Subject = Analysis & {
  requests: TestRequest[];
  stock?: Stock;
  /** The reviewed version and those that came after it. A stock definition has none. */
  history: Version[];
};

/** Nothing, if its author's work has been erased. */
export async function subjectOf(
  { db, course }: InGroup,
  review: Review,
): Promise<Subject | undefined> {
  const stock = course.stock.find(({ id }) => id === review.stockId);
  if (stock) return { ...stock, requests: [], stock, history: [] };
  const versions = await versionsBy(db, review.roundId, review.authorId ?? "");
  const version = versions.find(({ id }) => id === review.versionId);
  return version && { ...version, history: versions.slice(version.number - 1) };
}
