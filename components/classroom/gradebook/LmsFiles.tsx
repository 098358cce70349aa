import type { ReactNode } from "react";
import { count, listOf, shortList } from "@/lib/checker/wording";
import { downloadPath } from "@/lib/browser/call";
import type { LmsId } from "@/lib/server/gradebook/lms";
import type { Affected, ManualGrade, LmsPlan } from "@/lib/server/gradebook/lms-files";
import { Note } from "../../ui/Mark";

const STEPS: Record<LmsId, (foundBy: string) => string> = {
  canvas: () =>
    "In Canvas, choose Grades, then Import. An assignment that already exists there must have the same points as here.",
  moodle: (foundBy) =>
    `In Moodle, choose Grades, then Import. Identify users by “${foundBy}”. The grades are percentages: map each column to “New grade item” the first time, and to that item afterwards.`,
  brightspace: () =>
    "In Brightspace, choose Grades, then Import, and let it create new items. Give each the same points as here.",
};

function inWords({ student, assignment, grade, points }: ManualGrade): string {
  const fact = grade === "excused" ? "is excused from" : `has ${grade} of ${points} in`;
  return `${student} ${fact} “${assignment}”`;
}

function AffectedNote({ marks, children }: { marks: Affected[]; children: ReactNode }): ReactNode {
  if (marks.length === 0) return null;
  return (
    <Note tone="unsure">
      <p>{children}</p>
      <ul>
        {marks.map(({ assignment, students }, index) => (
          <li key={index}>
            “{assignment}”: {shortList(students)}
          </li>
        ))}
      </ul>
    </Note>
  );
}

export function LmsFiles({ classId, plan }: { classId: string; plan: LmsPlan }): ReactNode {
  const {
    lmsId,
    name,
    foundBy,
    files,
    byHand,
    ungraded,
    unknown,
    unclaimed,
    provisional,
    pending,
    held,
  } = plan;
  return (
    <div className="card column stack">
      <h3>
        {files.length > 0 ? count(files.length, "file") : "No marks yet"} for {name}
      </h3>
      {files.length > 1 && (
        <p>
          <strong>The button downloaded the first file. Import all of them.</strong> A blank cell
          could erase a grade in {name}, so assignments share a file only if the same students have
          a mark in them.
        </p>
      )}
      {files.map(({ assignments, students }, index) => (
        <p key={index}>
          <a
            href={downloadPath("exportGrades", {
              classId,
              form: lmsId,
              assignmentId: assignments[0]?.id,
            })}
          >
            File {index + 1}
          </a>{" "}
          has {count(students, "student")} in{" "}
          {listOf(assignments.map(({ title, points }) => `“${title}” (${count(points, "point")})`))}
          .
        </p>
      ))}
      {ungraded.length > 0 && (
        <p className="quiet">
          There is nothing to export in {shortList(ungraded.map((title) => `“${title}”`))}.
        </p>
      )}
      {unknown.length > 0 && (
        <Note tone="unsure">
          Left out, because the roster has no id that {name} can use to find them:{" "}
          {shortList(unknown)}.
        </Note>
      )}
      {unclaimed.length > 0 && (
        <Note tone="unsure">
          Left out, because nobody has claimed their row of the roster: {shortList(unclaimed)}.
        </Note>
      )}
      <AffectedNote marks={pending}>
        Left out, because their work is still being graded. Export again in a minute:
      </AffectedNote>
      <AffectedNote marks={held}>
        Left out, because their earlier work may be under another name or erased. The LMS tab says
        what to do:
      </AffectedNote>
      <AffectedNote marks={provisional}>
        These marks are provisional, and {name} will not show that. Export again once their peer
        reviews have arrived and their unsure lines are decided:
      </AffectedNote>
      {byHand.length > 0 && (
        <Note tone="unsure">
          <p>The import cannot include these, so enter them in {name} yourself:</p>
          <ul>
            {byHand.map((each, index) => (
              <li key={index}>{inWords(each)}</li>
            ))}
          </ul>
        </Note>
      )}
      <p className="quiet">{STEPS[lmsId](foundBy)}</p>
    </div>
  );
}
