/** How a student stands in a graded assignment, as far as they may know. */
import { shownTime } from "../assignments/times";
import type { Studying } from "../authority";
import { marksOf } from "../gradebook/gradebook";
import { isProvisional, type Mark } from "../gradebook/mark";
import { feedbackTimesOf, isOpenTo, showsFeedback, type GradedAssignment } from "./access";

/** For the server alone: `mark` has the scores, whether or not feedback is shown. */
export type GradedMark = {
  assignment: GradedAssignment;
  mark: Mark;
  feedbackTime: number | null;
  showsFeedback: boolean;
};

export type GradedSummary = {
  questions: number;
  handedIn: number;
  points: number;
  /** Nothing in it depends on an answer until the feedback is shown. */
  outcome:
    | { isHeld: true; until: string | undefined }
    | {
        isHeld: false;
        grade: Mark["grade"];
        isPending: boolean;
        isProvisional: boolean;
        override: { madeBy: string; reason: string } | undefined;
      };
};

/** Those of the student's graded assignments that are open to them. */
export async function gradedMarksOf(visit: Studying): Promise<GradedMark[]> {
  const marks: GradedMark[] = [];
  for (const { assignment, mark } of await marksOf(visit, visit.student)) {
    if (!isOpenTo(visit.student, assignment)) continue;
    const feedbackTime = (await feedbackTimesOf(visit, assignment))(mark);
    const shows = showsFeedback(assignment, feedbackTime);
    marks.push({ assignment, mark, feedbackTime, showsFeedback: shows });
  }
  return marks;
}

function outcomeOf(marked: GradedMark, zone: string): GradedSummary["outcome"] {
  const { mark, feedbackTime } = marked;
  const { grade, isPending, override } = mark;
  // To be excused says nothing of the answers, and the student needs to know.
  if (!marked.showsFeedback && grade !== "excused")
    return { isHeld: true, until: feedbackTime ? shownTime(feedbackTime, zone) : undefined };
  return {
    isHeld: false,
    grade,
    isPending: isPending && !override,
    isProvisional: isProvisional(mark),
    override: override && { madeBy: override.madeBy, reason: override.reason },
  };
}

export function summaryOf(marked: GradedMark, zone: string): GradedSummary {
  const { items } = marked.mark;
  return {
    questions: items.length,
    handedIn: items.filter(({ tries }) => tries.length > 0).length,
    points: marked.assignment.points,
    outcome: outcomeOf(marked, zone),
  };
}
