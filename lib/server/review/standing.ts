import { groupBy, median } from "es-toolkit";
import type { Db } from "../db/tables";

/** What one student has done in one round, as far as marks go. */
export type ReviewStanding = {
  sharedAt: number | undefined;
  /** When each review that counts was submitted. */
  givenAt: number[];
  received: number[];
  /** An instructor's, or else the median of those received. */
  peerScore: number | undefined;
  peerReason: string | undefined;
};

/** Gives a look-up, by round and student. */
export async function standingsOf(
  db: Db,
  ids: string[],
): Promise<(roundId: string, studentId: string) => ReviewStanding> {
  const keyed = <Row extends { roundId: string; who: string | null }>(
    rows: Row[],
  ): Record<string, Row[]> => groupBy(rows, ({ roundId, who }) => `${roundId} ${who}`);
  const submitted = db
    .selectFrom("review")
    .where("state", "=", "submitted")
    .where("kind", "!=", "practice")
    .select("roundId");
  const shared = keyed(
    await db
      .selectFrom("version")
      .select(["roundId", "authorId as who", "at"])
      .where("authorId", "in", ids)
      .orderBy("at")
      .execute(),
  );
  const given = keyed(
    await submitted
      .select(["reviewerId as who", "submittedAt"])
      .where("reviewerId", "in", ids)
      .orderBy("submittedAt")
      .execute(),
  );
  const received = keyed(
    await submitted
      .select(["authorId as who", "score"])
      .where("authorId", "in", ids)
      .unionAll(
        db
          .selectFrom("keptScore")
          .select(["roundId", "authorId as who", "score"])
          .where("authorId", "in", ids),
      )
      .execute(),
  );
  const overridden = keyed(
    await db
      .selectFrom("participant")
      .select(["roundId", "enrolmentId as who", "peerScore", "peerReason"])
      .where("enrolmentId", "in", ids)
      .execute(),
  );

  return (roundId, studentId) => {
    const key = `${roundId} ${studentId}`;
    const scores = (received[key] ?? []).flatMap(({ score }) => score ?? []);
    const override = overridden[key]?.[0];
    return {
      sharedAt: shared[key]?.[0]?.at,
      givenAt: (given[key] ?? []).flatMap(({ submittedAt }) => submittedAt ?? []),
      received: scores,
      peerScore: override?.peerScore ?? (scores.length > 0 ? median(scores) : undefined),
      peerReason: override?.peerReason ?? undefined,
    };
  };
}
