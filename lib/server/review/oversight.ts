import { groupBy, shuffle } from "es-toolkit";
import { z } from "zod";
import { count } from "../../checker/wording";
import { disagreeWidely } from "../../review/rubric";
import { operation, type Outcome } from "../api/operation";
import { teacher, type Teaching } from "../authority";
import { MOST_STUDENTS, studentIn, studentsOf, type Student } from "../classes/enrolments";
import { batchesOf } from "../db/batches";
import { amount, id, text } from "../fields";
import { refuse } from "../refusal";
import { groupsOf, ringOf } from "./pairing";
import { isFreshFor, lease, reviewsBy, workIn, type Work } from "./queue";
import { changingRound, roundIn, type Round } from "./round";
import { standingsOf, type ReviewStanding } from "./standing";
import { reviewIn } from "./subject";
import { updateParticipant } from "./versions";

export type Progress = ReviewStanding & {
  student: Student;
  /** They hold a lease that has not lapsed. */
  isReviewing: boolean;
  isReported: boolean;
  isDisputed: boolean;
};

export async function progressIn(
  { db, class: taught }: Teaching,
  round: Round,
): Promise<Progress[]> {
  const reviews = db.selectFrom("review").where("roundId", "=", round.id);
  const open = await reviews
    .select("reviewerId")
    .where("state", "=", "open")
    .where("kind", "=", "peer")
    .where("leaseUntil", ">", Date.now())
    .execute();
  const reports = await reviews
    .select("authorId")
    .where("state", "=", "submitted")
    .where("report", "is not", null)
    .execute();
  const [reviewing, reported] = [
    new Set(open.map(({ reviewerId }) => reviewerId)),
    new Set(reports.map(({ authorId }) => authorId)),
  ];

  const progress: Progress[] = [];
  for (const batch of batchesOf(await studentsOf(db, taught.id))) {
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
        isReviewing: reviewing.has(student.id),
        isReported: reported.has(student.id),
        isDisputed,
      });
    }
  }
  return progress;
}

/** The rounds in which an author's report waits for an instructor. */
export async function roundsWithReports({ db, class: taught }: Teaching): Promise<string[]> {
  const rounds = await db
    .selectFrom("review")
    .innerJoin("round", "round.id", "review.roundId")
    .select("roundId")
    .distinct()
    .where("classId", "=", taught.id)
    .where("report", "is not", null)
    .where(
      "authorId",
      "in",
      db
        .selectFrom("enrolment")
        .select("id")
        .where("classId", "=", taught.id)
        .where("removedAt", "is", null),
    )
    .execute();
  return rounds.map(({ roundId }) => roundId);
}

export const pairNow = operation(
  teacher,
  { roundId: id, studentIds: z.array(id).max(MOST_STUDENTS) },
  async (visit, { roundId, studentIds }): Promise<Outcome> => {
    const round = await roundIn(visit, roundId);
    return changingRound(visit.db, round, async (db) => {
      const now = Date.now();
      const reviews = await db
        .selectFrom("review")
        .select(["reviewerId", "authorId", "versionId", "state", "leaseUntil"])
        .where("roundId", "=", round.id)
        .where("kind", "=", "peer")
        .execute();
      const own = groupBy(reviews, ({ reviewerId }) => reviewerId);
      const isBusy = ({ authorId }: Work): boolean =>
        own[authorId]?.some(({ state, leaseUntil }) => state === "open" && leaseUntil > now) ??
        false;
      const present = new Set(studentIds);
      const ready = (await workIn(db, round.id, now)).filter(
        (work) => present.has(work.authorId) && !isBusy(work),
      );
      const groups = groupsOf(shuffle(ready), ({ authorId }, work) =>
        isFreshFor(round, authorId, own[authorId] ?? [], work),
      );
      if (groups.length === 0)
        refuse("Pairing takes two students who are ready and have not reviewed each other.");
      for (const [reviewer, work] of groups.flatMap(ringOf))
        await lease(db, round.id, reviewer.authorId, { kind: "peer", ...work }, now);

      const trios = groups.filter(({ length }) => length === 3).length;
      const left = ready.length - groups.flat().length;
      const made = [
        count(groups.length - trios, "pair"),
        ...(trios > 0 ? [count(trios, "trio")] : []),
      ].join(" and ");
      return {
        said: `Made ${made}.${left > 0 ? ` ${count(left, "student")} had met everybody else, and can take from the queue.` : ""}`,
      };
    });
  },
);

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
    return changingRound(visit.db, round, async (db) => {
      const pool = await workIn(db, round.id, Date.now());
      const workOf = ({ id: sought, name }: Student): Work =>
        pool.find((each) => each.authorId === sought) ?? refuse(`${name} has shared nothing.`);
      const [work] = [workOf(author), workOf(reviewer)];
      if (!isFreshFor(round, reviewer.id, await reviewsBy(db, round.id, reviewer.id), work))
        refuse(`${reviewer.name} wrote this work, or has had it to review.`);
      if (replaced)
        await db
          .updateTable("review")
          .set({ state: "skipped" })
          .where("id", "=", replaced.id)
          .where("state", "=", "open")
          .execute();
      await lease(db, round.id, reviewer.id, { kind: "peer", ...work }, Date.now());
      return { said: `It is now on ${reviewer.name}’s page.` };
    });
  },
);

/** Either way, a report of it is settled. */
export const setReviewHidden = operation(
  teacher,
  { reviewId: id, isHidden: z.boolean() },
  async (visit, { reviewId, isHidden }): Promise<void> => {
    const { review } = await reviewIn(visit, reviewId);
    if (review.submittedAt === null) refuse("This review has not been submitted.");
    await visit.db
      .updateTable("review")
      .set({ state: isHidden ? "hidden" : "submitted", report: null })
      .where("id", "=", review.id)
      .execute();
  },
);

const cell = { roundId: id, studentId: id };

export const overridePeerScore = operation(
  teacher,
  { ...cell, percent: amount("The score", 0, 100), reason: text("The reason", 1000) },
  async (visit, { roundId, studentId, percent, reason }): Promise<Outcome> => {
    const [round, student] = [await roundIn(visit, roundId), await studentIn(visit, studentId)];
    await updateParticipant(visit.db, round.id, student.id, {
      peerScore: percent / 100,
      peerReason: `${visit.account.name}: ${reason}`,
    });
    return { said: "Saved. The student can read the reason." };
  },
);

export const restorePeerScore = operation(
  teacher,
  cell,
  async (visit, { roundId, studentId }): Promise<void> => {
    const [round, student] = [await roundIn(visit, roundId), await studentIn(visit, studentId)];
    await updateParticipant(visit.db, round.id, student.id, { peerScore: null, peerReason: null });
  },
);
