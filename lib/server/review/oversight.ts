import { z } from "zod";
import { disagreeWidely } from "../../review/rubric";
import { operation, type Outcome } from "../api/operation";
import {
  marker,
  mayDecideAgain,
  refuseDecidedByInstructor,
  teacher,
  type Teaching,
} from "../authority";
import { studentIn, studentsOf, type Student } from "../classes/enrolments";
import { batchesOf } from "../db/batches";
import type { Row } from "../db/tables";
import { amount, id, text } from "../fields";
import { noSuch, refuse } from "../refusal";
import { enrolmentIdsIn, isInScope } from "../sections/scope";
import {
  isFreshFor,
  lease,
  needsPractice,
  readinessOf,
  reviewsBy,
  reviewsByEach,
  workIn,
  type Readiness,
  type Work,
} from "./queue";
import { withRoundLocked, roundIn, type Round } from "./round";
import { standingsOf, type ReviewStanding } from "./standing";
import { reviewIn } from "./subject";
import { participantIn, updateParticipant } from "./versions";

export type Progress = ReviewStanding & {
  student: Student;
  readiness: Readiness;
  isReported: boolean;
  isDisputed: boolean;
};

export async function progressIn(visit: Teaching, round: Round): Promise<Progress[]> {
  const { db } = visit;
  const reviewsOf = await reviewsByEach(db, round.id);
  const reports = await db
    .selectFrom("review")
    .where("roundId", "=", round.id)
    .select("authorId")
    .where("state", "=", "submitted")
    .where("report", "is not", null)
    .execute();
  const reported = new Set(reports.map(({ authorId }) => authorId));

  const progress: Progress[] = [];
  for (const batch of batchesOf(await studentsOf(visit))) {
    const standingOf = await standingsOf(
      db,
      batch.map((student) => student.id),
    );
    for (const student of batch) {
      const standing = standingOf(round.id, student.id);
      const isDisputed = standing.peerReason === undefined && disagreeWidely(standing.received);
      progress.push({
        ...standing,
        student,
        readiness: readinessOf(round, reviewsOf(student.id), Date.now()),
        isReported: reported.has(student.id),
        isDisputed,
      });
    }
  }
  return progress;
}

/** The rounds in which an author's report waits for an instructor. */
export async function roundsWithReports(visit: Teaching): Promise<string[]> {
  const rounds = await visit.db
    .selectFrom("review")
    .select("roundId")
    .distinct()
    .where("report", "is not", null)
    .where("authorId", "in", enrolmentIdsIn(visit).where("removedAt", "is", null))
    .execute();
  return rounds.map(({ roundId }) => roundId);
}

/** With `insteadOf`, an unfinished review is taken from its reviewer. */
export const assignReview = operation(
  teacher,
  {
    roundId: id,
    authorId: id,
    reviewerId: z.string().min(1, "Choose a reviewer."),
    insteadOf: z.string().default(""),
  },
  async (visit, { roundId, authorId, reviewerId, insteadOf }): Promise<Outcome> => {
    const round = await roundIn(visit, roundId);
    const [author, reviewer] = [
      await studentIn(visit, authorId),
      await studentIn(visit, reviewerId),
    ];
    const replaced = insteadOf
      ? (await reviewIn(visit, insteadOf, { authorId })).review
      : undefined;
    if (replaced && replaced.roundId !== round.id) noSuch("review");
    return withRoundLocked(visit.db, round, async (db) => {
      const pool = await workIn(db, round.id, Date.now());
      const workOf = ({ id: sought, name }: Student): Work =>
        pool.find((each) => each.authorId === sought) ?? refuse(`${name} has shared nothing.`);
      const [work] = [workOf(author), workOf(reviewer)];
      const own = await reviewsBy(db, round.id, reviewer.id);
      if (!isFreshFor(round, reviewer.id, own, work))
        refuse(`${reviewer.name} wrote this work, or has already been given it to review.`);
      if (needsPractice(round, own))
        refuse(`${reviewer.name} must finish the practice review first.`);
      if (replaced) {
        const taken = await db
          .updateTable("review")
          .set({ state: "skipped" })
          .where("id", "=", replaced.id)
          .where("submittedAt", "is", null)
          .executeTakeFirst();
        if (taken.numUpdatedRows === 0n)
          refuse(
            "That review has just been submitted, so no reviewer was assigned. Reload the page to read it.",
            409,
          );
      }
      await lease(db, round.id, reviewer.id, { kind: "peer", ...work }, Date.now());
      return { said: `It is now on ${reviewer.name}’s page.` };
    });
  },
);

export function mayModerate(
  visit: Teaching,
  review: Pick<Row<"review">, "state" | "moderatedBy" | "moderatedAs">,
): boolean {
  const isDecided = review.state === "hidden" || review.moderatedBy !== null;
  return !isDecided || mayDecideAgain(visit, review.moderatedAs);
}

export async function maySetPeerScore(
  visit: Teaching,
  roundId: string,
  studentId: string,
): Promise<boolean> {
  const before = await participantIn(visit.db, roundId, studentId);
  return !before?.peerReason || mayDecideAgain(visit, before.peerScoreSetAs);
}

/** Either way, a report of it is settled. It is decided in its author's section, or with no author in its writer's. */
export const setReviewHidden = operation(
  marker,
  { reviewId: id, isHidden: z.boolean() },
  async (visit, { reviewId, isHidden }): Promise<void> => {
    const { review } = await reviewIn(visit, reviewId);
    if (!(await isInScope(visit, review.authorId ?? review.reviewerId))) noSuch("review");
    if (review.submittedAt === null) refuse("This review has not been submitted.");
    if (!mayModerate(visit, review)) refuseDecidedByInstructor();
    await visit.db
      .updateTable("review")
      .set({
        state: isHidden ? "hidden" : "submitted",
        report: null,
        moderatedBy: visit.account.name,
        moderatedAs: visit.role,
      })
      .where("id", "=", review.id)
      .execute();
  },
);

const cell = { roundId: id, studentId: id };

async function setPeerScore(
  visit: Teaching,
  { roundId, studentId }: Record<keyof typeof cell, string>,
  score: Pick<Row<"participant">, "peerScore" | "peerReason">,
): Promise<void> {
  const [round, student] = [await roundIn(visit, roundId), await studentIn(visit, studentId)];
  if (!(await maySetPeerScore(visit, round.id, student.id))) refuseDecidedByInstructor();
  await updateParticipant(visit.db, round.id, student.id, { ...score, peerScoreSetAs: visit.role });
}

export const overridePeerScore = operation(
  marker,
  { ...cell, percent: amount("The score", 0, 100), reason: text("The reason", 1000) },
  (visit, { percent, reason, ...whose }) =>
    setPeerScore(visit, whose, {
      peerScore: percent / 100,
      peerReason: `${visit.account.name}: ${reason}`,
    }),
);

export const restorePeerScore = operation(marker, cell, (visit, whose) =>
  setPeerScore(visit, whose, { peerScore: null, peerReason: null }),
);
