/** A submitted review's points, the same for its writer, the author and instructors. */
import type { CallOutcome, TriedCall } from "../../checker/calls/try-call";
import { TooSlow } from "../../workers/deadline";
import type { Outline } from "../../review/outline";
import { pointsOf, type Point } from "../../review/points";
import { latestName } from "../../review/renaming";
import type { InGroup } from "../authority";
import type { Row } from "../db/tables";
import type { Review } from "./queue";
import { callOf, draftOf } from "./subject";
import type { Version } from "./versions";

/** Its rewording names the tool as the latest version does. */
export type ShownPoint = Point &
  Pick<Row<"response">, "verdict" | "reply"> & {
    isHelpful: boolean;
    /** The point's call as it is made to a later version, and what that does with it. */
    latest?: TriedCall;
  };

/** Fills in `latest`. All go to the worker as one task, so a slow schema costs one deadline. */
export async function runAgainstLatest(
  { pool, account }: InGroup,
  versions: Version[],
  reviews: { version: number; points: ShownPoint[] }[],
): Promise<void> {
  const latest = versions.at(-1);
  const due = reviews.flatMap(({ version, points }) => {
    const outlines = versions
      .filter(({ number }) => number >= version)
      .map(({ outline }) => outline);
    return points.flatMap((point) => {
      if (!point.call || version === latest?.number) return [];
      const tool = latestName(point.call.tool, outlines);
      return [{ point, call: { tool, arguments: point.call.arguments } }];
    });
  });
  if (!latest || due.length === 0) return;
  const calls = due.map(({ call }) => call);
  const outcomes = await pool
    .run(account.id, "runCalls", latest.text, calls, [])
    .catch((error: Error) => {
      if (error.name !== TooSlow.NAME) throw error;
      return calls.map((): CallOutcome => ({ verdict: "unknown", reason: error.message }));
    });
  for (const [index, { point, call }] of due.entries())
    point.latest = outcomes[index] && { ...call, ...outcomes[index] };
}

/** `history` is the reviewed version and those that came after it. */
export async function shownPointsOf(
  visit: InGroup,
  review: Review,
  { outline, history }: { outline: Outline; history: Version[] },
): Promise<ShownPoint[]> {
  const responses = await visit.db
    .selectFrom("response")
    .selectAll()
    .where("reviewId", "=", review.id)
    .execute();
  const outlines = history.map((version) => version.outline);
  return pointsOf(draftOf(review), outline, callOf(review)).map((point) => {
    const { rewording } = point;
    const response = responses.find((each) => each.point === point.id);
    return {
      ...point,
      rewording: rewording && { ...rewording, tool: latestName(rewording.tool, outlines) },
      verdict: response?.verdict ?? null,
      reply: response?.reply ?? null,
      isHelpful: response?.isHelpful === 1,
    };
  });
}
