import type { WorkingCopy } from "../../review/draft";
import type { Participating, Teaching } from "../authority";
import { studentIn, studentsOf, type Student } from "../classes/enrolments";
import { markOn } from "../gradebook/gradebook";
import type { ReviewMark } from "../gradebook/review-mark";
import { recordsOf } from "../work/records";
import { exchangeOf, type Exchange } from "./exchange";
import { givenReviewsOf, waitingFor, type GivenReview } from "./given";
import { mayModerate, maySetPeerScore } from "./oversight";
import { pulseOf } from "./pulse";
import { countsAsGiven, needsPractice, workIn } from "./queue";
import { assignedRoundIn, OUTSIDER, type Round } from "./round";
import { workingCopyOf } from "./versions";

export type RoundView = {
  classId: string;
  round: Round;
  owner: string;
  given: GivenReview[];
  counted: number;
  needsPractice: boolean;
  waiting: number;
  exchange: Exchange;
  copy: WorkingCopy;
  pulse: string;
};

export async function roundViewOf(visit: Participating, round: Round): Promise<RoundView> {
  const { db, student: me, owner } = visit;
  // Taken first, so that whatever changes while the rest is read is noticed.
  const pulse = await pulseOf(visit, round);
  const given = await givenReviewsOf(visit, round, me.id);
  return {
    classId: visit.group.id,
    round,
    owner,
    given,
    counted: given.filter(countsAsGiven).length,
    needsPractice: needsPractice(round, given),
    waiting: await waitingFor(visit, round),
    exchange: await exchangeOf(visit, round, me.id),
    copy: await workingCopyOf(db, round.id, me.id),
    pulse,
  };
}

export type StudentRoundView = {
  roundId: string;
  title: string;
  student: Student;
  others: Student[];
  mayAssign: boolean;
  maySetScore: boolean;
  /** The ids of the reviews that the visitor may hide or show. */
  changeable: string[];
  shares: ReviewMark | undefined;
  draft: string | undefined;
  exchange: Exchange;
  given: GivenReview[];
  /** Reviews of their work that have been begun. */
  underWay: { id: string; name: string; draft: string | null }[];
};

export async function studentRoundViewOf(
  visit: Teaching,
  roundId: string,
  studentId: string,
): Promise<StudentRoundView> {
  const { db } = visit;
  const round = await assignedRoundIn(visit, roundId);
  const student = await studentIn(visit, studentId);
  const { mark } = await markOn(visit, student, round.marks.assignmentId);
  const authors = new Set((await workIn(db, round.id, Date.now())).map(({ authorId }) => authorId));
  const draft = (await recordsOf(db, student.id)).find(
    ({ type, id }) => type === "draft" && id === round.exercise,
  );
  const students = await studentsOf(visit);
  const underWay = await db
    .selectFrom("review")
    .innerJoin("enrolment", "enrolment.id", "review.reviewerId")
    .select(["review.id", "reviewerId", "name", "draft"])
    .where("roundId", "=", round.id)
    .where("authorId", "=", student.id)
    .where("state", "=", "open")
    .execute();
  const reviews = await db
    .selectFrom("review")
    .select(["id", "state", "moderatedBy", "moderatedAs"])
    .where("roundId", "=", round.id)
    .where((review) => review("authorId", "=", student.id).or("reviewerId", "=", student.id))
    .execute();
  const isSeen = (studentId: string): boolean =>
    !visit.sectionIds || students.some(({ id }) => id === studentId);
  return {
    roundId,
    title: round.title,
    student,
    others: students.filter(({ id }) => authors.has(id) && id !== student.id),
    mayAssign: visit.role === "instructor",
    maySetScore: await maySetPeerScore(visit, round.id, student.id),
    changeable: reviews.filter((review) => mayModerate(visit, review)).map(({ id }) => id),
    shares: mark.review,
    draft: draft?.type === "draft" ? String(draft.answer) : undefined,
    exchange: await exchangeOf(visit, round, student.id),
    given: await givenReviewsOf(visit, round, student.id),
    underWay: underWay.map(({ reviewerId, ...review }) =>
      isSeen(reviewerId) ? review : { id: review.id, name: OUTSIDER, draft: null },
    ),
  };
}
