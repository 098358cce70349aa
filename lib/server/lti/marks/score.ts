/** What an LMS is told of a mark. */
import { isOpen } from "../../assignments/assignment";
import type { Row } from "../../db/tables";
import type { MarkedAssignment } from "../../gradebook/gradebook";
import { countedTime, type AttemptSummary } from "../../gradebook/mark";
import { showsFeedback } from "../../graded/access";
import type { Hold } from "../roster/holds";

/** With no points, it empties the LMS's cell. */
export type Score = { points?: number; maximum?: number; handedInAt?: number };

/** Scores are stored and compared as JSON text. */
export const NO_SCORE = "{}";

export const scoreIn = (text: string): Score => JSON.parse(text);

export type Wanted = {
  kind: "mark" | "held" | "pending" | "excused" | "no points" | "no mark" | Hold;
  /** None leaves the LMS's cell as it is. */
  score: Score | undefined;
};

/** Anybody can join under a classmate's name, and that must not empty the classmate's cells. */
export const heldFor = (kind: Hold): Wanted => ({
  kind,
  score: kind === "unconfirmed" ? undefined : {},
});

type Product = Row<"ltiPlatform">["product"];

/**
 * Canvas takes its own late penalty from whatever was handed in after its due date. The mark already
 * follows the late rule and the extensions that hold here, so Canvas is told no time after `dueAt`.
 */
function handInTime(
  attempts: AttemptSummary[],
  dueTimes: (number | null)[],
  product: Product,
): number | undefined {
  if (attempts.length === 0) return undefined;
  const limits = product === "canvas" ? dueTimes.filter((time) => time !== null) : [];
  return Math.min(Math.max(...attempts.map(countedTime)), ...limits);
}

/** `assignment` has the class's times, and `mark` the student's. */
export function wantedFor(
  { assignment, mark }: MarkedAssignment,
  feedbackTime: number | null,
  product: Product,
): Wanted {
  const { grade, items, times } = mark;
  const timeOf = (attempts: AttemptSummary[]): number | undefined =>
    handInTime(attempts, [assignment.dueAt, times.dueAt], product);
  if (grade === "excused") return { kind: "excused", score: {} };
  if (grade === null && !mark.isPending) return { kind: "no mark", score: {} };
  if (assignment.points === 0) return { kind: "no points", score: {} };
  if (!isOpen({ ...assignment, ...times }, Date.now())) return { kind: "held", score: {} };
  // The time of the try that counts would tell the student which one was best.
  if (!showsFeedback(assignment, feedbackTime))
    return { kind: "held", score: { handedInAt: timeOf(items.flatMap(({ tries }) => tries)) } };
  if (grade === null) return { kind: "pending", score: undefined };
  const handedInAt = timeOf(items.flatMap(({ best }) => best ?? []));
  return { kind: "mark", score: { points: grade, maximum: assignment.points, handedInAt } };
}

const CANVAS_SUBMISSION = "https://canvas.instructure.com/lti/submission";

type Sending = Pick<Row<"ltiMark">, "subject" | "stampedAt" | "arrived"> & { score: string };

/** The score as Assignment and Grade Services 2.0 defines it. */
export function messageOf(sending: Sending, product: Product): object {
  const { points, maximum, handedInAt } = scoreIn(sending.score);
  const isHandedIn = handedInAt !== undefined;
  // Otherwise Canvas counts every regrade as one more attempt by the student.
  const isNew = isHandedIn && handedInAt !== scoreIn(sending.arrived ?? NO_SCORE).handedInAt;
  const withoutPoints = isHandedIn ? "Pending" : "NotReady";
  return {
    userId: sending.subject,
    timestamp: new Date(sending.stampedAt).toISOString(),
    activityProgress: isHandedIn ? "Submitted" : "Initialized",
    // A provisional mark too, since Moodle records no other.
    gradingProgress: points === undefined ? withoutPoints : "FullyGraded",
    scoreGiven: points,
    scoreMaximum: maximum,
    ...(isHandedIn && { submission: { submittedAt: new Date(handedInAt).toISOString() } }),
    ...(product === "canvas" && { [CANVAS_SUBMISSION]: { new_submission: isNew } }),
  };
}

/** Moodle's addresses have a query, which stays at the end. */
export function scoresUrlOf(columnUrl: string): string {
  const url = new URL(columnUrl);
  url.pathname = `${url.pathname.replace(/\/$/, "")}/scores`;
  return url.href;
}
