import { check, contentTypeOf, json, objectIn, Refusal, type Call } from "./http";
import { gradebookFor, lineItemIn } from "./line-items";
import { SCOPES, TYPES } from "./names";
import { pageOf } from "./paging";
import type { School } from "./school";

/** Assignment and Grade Services 2.0, the score and result services. */

const ACTIVITY = ["Initialized", "Started", "InProgress", "Submitted", "Completed"];
const GRADING = ["FullyGraded", "Pending", "PendingManual", "Failed", "NotReady"];
const TIMESTAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d+(?:Z|[+-]\d\d(?::\d\d)?)$/;
const CANVAS_SUBMISSION = "https://canvas.instructure.com/lti/submission";

function scoreIn(school: School, call: Call) {
  check(contentTypeOf(call) === TYPES.score, 400, `Content-Type must be ${TYPES.score}`);
  const score = objectIn(call);
  const status = school.mode.invalidStatus;
  check(typeof score.userId === "string", 400, "userId is missing");
  check(TIMESTAMP.test(score.timestamp), 400, "timestamp needs a zone and parts of a second");
  check(ACTIVITY.includes(score.activityProgress), status, "activityProgress is not valid");
  check(GRADING.includes(score.gradingProgress), status, "gradingProgress is not valid");
  if (score.scoreGiven !== undefined && score.scoreGiven !== null) {
    const { scoreGiven, scoreMaximum } = score;
    check(Number.isFinite(scoreGiven) && scoreGiven >= 0, status, "scoreGiven must be 0 or more");
    check(
      Number.isFinite(scoreMaximum) && scoreMaximum > 0,
      status,
      "scoreMaximum must be above 0",
    );
  }
  return score;
}

export function receiveScore(school: School, call: Call, courseId: string, id: string) {
  const { mode } = school;
  const course = gradebookFor(school, call, courseId, SCOPES.scores);
  const item = lineItemIn(course, id);
  const score = scoreIn(school, call);

  const member = course.members.find(({ id }) => id === score.userId);
  const isEnrolled =
    member?.status === "Active" || (member?.status === "Inactive" && mode.gradesInactive);
  const isStudent = isEnrolled && ["student", "testStudent"].includes(member.role);
  // Canvas, Course#user_is_student?, counts nobody as a student of an unpublished course.
  const isOpen = course.isPublished || !mode.hasPublishing;
  check(isStudent && isOpen, mode.notStudentStatus, mode.notStudentMessage);

  const stored = item.results.get(score.userId);
  const timestamp = Date.parse(score.timestamp);
  const status = stored && mode.refusesTimestamp(timestamp, stored.timestamp);
  if (status) {
    const last = new Date(stored.timestamp).toISOString();
    throw new Refusal(
      status,
      mode.staleMessage.replace("$sent", score.timestamp).replace("$stored", last),
    );
  }

  const submittedAt = score.submission?.submittedAt;
  if (school.modeName === "canvas") {
    // scores_controller.rb, verify_valid_submitted_at and verify_assignment_published.
    const isPast = !submittedAt || Date.parse(submittedAt) <= school.settings.now() + 60_000;
    check(isPast, 400, `Provided submitted_at timestamp of ${submittedAt} in the future`);
    check(item.isPublished, 422, "This assignment is still unpublished");
  }

  const counts = mode.recordedProgress.includes(score.gradingProgress);
  const isNew = score[CANVAS_SUBMISSION]?.new_submission !== false;
  item.results.set(score.userId, {
    score:
      counts && typeof score.scoreGiven === "number"
        ? (score.scoreGiven * item.scoreMaximum) / score.scoreMaximum
        : undefined,
    comment: score.comment,
    timestamp,
    submittedAt,
    gradingProgress: score.gradingProgress,
    submissions: (stored?.submissions ?? 0) + Number(isNew),
  });
  school.scores.push({ ...score, lineItem: item.url });
  if (school.modeName === "canvas") return json({ resultUrl: `${item.url}/results/1` });
  return { status: mode.scoreStatus };
}

export function listResults(school: School, call: Call, courseId: string, id: string) {
  const item = lineItemIn(gradebookFor(school, call, courseId, SCOPES.readResults), id);
  const wanted = call.url.searchParams.get("user_id");
  const results = [...item.results]
    .filter(([userId]) => !wanted || wanted === userId)
    .map(([userId, { score, comment }]) => ({
      id: school.serviceUrl(school.courseWithId(courseId), `lineitems/${id}/results/${userId}`),
      scoreOf: item.url,
      userId,
      resultScore: score,
      resultMaximum: item.scoreMaximum,
      comment,
    }));
  const { items, headers } = pageOf(school, call, results);
  return json(items, { type: TYPES.results, headers });
}
