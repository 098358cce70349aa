import type { WorkingCopy } from "../../review/draft";
import type { Studying, Teaching } from "../authority";
import { studentIn, studentsOf, type Student } from "../classes/enrolments";
import { markOn } from "../gradebook/gradebook";
import type { ReviewMark } from "../gradebook/review-mark";
import { noSuch } from "../refusal";
import { recordsOf } from "../work/records";
import { exchangeOf, type Exchange } from "./exchange";
import { givenReviewsOf, waitingFor, type GivenReview } from "./given";
import { pulseOf } from "./pulse";
import { countsAsGiven, needsPractice, workIn } from "./queue";
import { isClosed, roundIn, type Round } from "./round";
import type { ReviewTerms } from "./terms";
import { workingCopyOf } from "./versions";

export type RoundView = {
  classId: string;
  roundId: string;
  owner: string;
  terms: ReviewTerms | undefined;
  isClosed: boolean;
  given: GivenReview[];
  counted: number;
  needsPractice: boolean;
  waiting: number;
  exchange: Exchange;
  copy: WorkingCopy;
  pulse: string;
};

export async function roundViewOf(visit: Studying, round: Round): Promise<RoundView> {
  const { db, student: me, owner } = visit;
  // Taken first, so that whatever changes while the rest is read is noticed.
  const pulse = await pulseOf(visit, round);
  const given = await givenReviewsOf(visit, round, me.id);
  return {
    classId: visit.class.id,
    roundId: round.id,
    owner,
    terms: round.terms,
    isClosed: isClosed(visit),
    given,
    counted: given.filter(countsAsGiven).length,
    needsPractice: needsPractice(round, given),
    waiting: round.terms || isClosed(visit) ? 0 : await waitingFor(visit, round),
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
  const round = await roundIn(visit, roundId);
  const student = await studentIn(visit, studentId);
  const { assignment, mark } = await markOn(
    visit,
    student,
    round.assignment?.id ?? noSuch("review round"),
  );
  const authors = new Set((await workIn(db, round.id, Date.now())).map(({ authorId }) => authorId));
  const draft = (await recordsOf(db, student.id)).find(
    ({ type, id }) => type === "draft" && id === round.terms?.exercise,
  );
  return {
    roundId,
    title: assignment.title,
    student,
    others: (await studentsOf(db, visit.class.id)).filter(
      ({ id }) => authors.has(id) && id !== student.id,
    ),
    shares: mark.review,
    draft: draft?.type === "draft" ? String(draft.answer) : undefined,
    exchange: await exchangeOf(visit, round, student.id),
    given: await givenReviewsOf(visit, round, student.id),
    underWay: await db
      .selectFrom("review")
      .innerJoin("enrolment", "enrolment.id", "review.reviewerId")
      .select(["review.id", "name", "draft"])
      .where("roundId", "=", round.id)
      .where("authorId", "=", student.id)
      .where("state", "=", "open")
      .execute(),
  };
}
