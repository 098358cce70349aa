import type { ReactNode } from "react";
import { shownTime } from "@/lib/server/assignments/times";
import type { Problem } from "@/lib/server/db/lti-mark-tables";
import type { Score } from "@/lib/server/lti/marks/score";
import type { Status } from "@/lib/server/lti/marks/status";
import type { Tone } from "../ui/Mark";
import { Tag } from "../ui/parts";

const STATES: Record<Status["state"], [tag: string, tone: Tone, reason?: string]> = {
  arrived: ["arrived", "pass"],
  waiting: ["waiting", "none", "The latest change is about to be sent."],
  failed: ["failed", "fail"],
  held: [
    "held",
    "none",
    "The student cannot see this mark here yet, so the LMS gets it only when they can.",
  ],
  pending: ["waiting", "none", "The mark is sent once the work has been graded."],
  excused: [
    "excused",
    "unsure",
    "Toolwright cannot excuse a student in the LMS, and leaves the grade empty. Excuse them there too.",
  ],
  capped: [
    "extra credit",
    "unsure",
    "Moodle cuts a grade to its maximum, unless the site allows unlimited grades. Check it there.",
  ],
  "no mark": ["no mark", "none", "There is no mark to send yet."],
  "no points": ["not sent", "unsure", "An LMS takes no score for an assignment of 0 points."],
  "no column": ["not sent", "unsure", "This assignment has no column in the LMS’s gradebook."],
  "unknown student": [
    "not sent",
    "unsure",
    "This student has never come from the LMS, so it does not know who they are. Ask them to open Toolwright from the course.",
  ],
  "never came": [
    "not sent",
    "unsure",
    "This student has never opened the class, so they get no 0 for work that is due. To give one, override the mark.",
  ],
  unconfirmed: [
    "held",
    "unsure",
    "Somebody who joined by a link may be this student, so their work may be in two places. Confirm the match under Students. If they are two people, rename or remove the one who joined by the link.",
  ],
  "unmatched work": [
    "held",
    "unsure",
    "Somebody who joined by a link has worked on this assignment, and may be this student. Match them under Students. To send a mark now, override it.",
  ],
  "erased work": [
    "not sent",
    "unsure",
    "This student first came after a student with a mark in this assignment was erased. They may be the same person, so the LMS keeps the grade that it has. To send a mark, override it.",
  ],
  removed: ["not sent", "none", "This student was removed. The LMS keeps the grade that it has."],
};

const PROBLEMS: Record<Problem, string> = {
  outage: "The LMS is not taking marks at the moment.",
  error: "The LMS had an error. In Moodle, a locked grade can cause this.",
  access: "The LMS does not allow Toolwright to send marks to this course.",
  column:
    "The LMS takes no marks for this assignment. It may be unpublished or deleted there, or the course may have ended.",
  student:
    "The LMS refused this mark. Check that the course is published, and that this person is a student in it.",
  timestamp:
    "The LMS has a grade with a later time. If this lasts, its clock or this server’s is wrong.",
};

function scoreInWords({ points, maximum, handedInAt }: Score): string {
  if (points !== undefined) return `The mark ${points} / ${maximum} arrived`;
  return handedInAt === undefined ? "The grade was emptied" : "The LMS was told of the hand-in";
}

export function StatusTag({ status }: { status: Status }): ReactNode {
  const [tag, tone] = STATES[status.state];
  return <Tag tone={tone}>{tag}</Tag>;
}

export function StatusWords({ status, zone }: { status: Status; zone: string }): ReactNode {
  const { state, failure, arrived } = status;
  const reason = failure ? PROBLEMS[failure.problem] : STATES[state][2];
  return (
    <>
      {reason && <p>{reason}</p>}
      {failure && (
        <p className="typed quiet small">
          {failure.message} Next try: {shownTime(failure.nextTryAt, zone)}.
        </p>
      )}
      {arrived && (
        <p className={reason && "quiet small"}>
          {failure && "Before that: "}
          {scoreInWords(arrived.score)} on {shownTime(arrived.at, zone)}.
        </p>
      )}
    </>
  );
}
