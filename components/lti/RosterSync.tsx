import type { ReactNode } from "react";
import { count } from "@/lib/checker/wording";
import { shownTime } from "@/lib/server/assignments/times";
import type { Course } from "@/lib/server/lti/courses";
import type { SyncResult, SyncStatus } from "@/lib/server/lti/roster/turns";
import { Form } from "../classroom/forms/Form";
import { Note } from "../ui/Mark";
import { Section } from "../ui/parts";
import { UnmatchedNotice } from "./UnmatchedNotice";

type Props = {
  course: Course;
  status: SyncStatus | undefined;
  /** How many of the class's students the LMS does not know. */
  unmatched: number;
  zone: string;
};

function inWords({ students, added, returned, dropped, postsEnded }: SyncResult): string {
  const changes = [
    added > 0 && `${count(added, "student")} added`,
    returned > 0 && `${count(returned, "student")} restored`,
    dropped > 0 && `${count(dropped, "student")} removed`,
    postsEnded > 0 && `${postsEnded} of the staff removed`,
  ].filter(Boolean);
  const changed = changes.length > 0 ? changes.join(", ") : "Nobody was added or removed";
  return `The LMS listed ${count(students, "student")}. ${changed}.`;
}

function Status({ status, zone }: Props): ReactNode {
  if (!status) return <p>The first sync is about to start.</p>;
  const { isRunning, failure, triedAt, syncedAt, result } = status;
  return (
    <>
      {isRunning && <p>A sync is running. Reload this page to see its result.</p>}
      {!isRunning && failure && (
        <Note tone="fail">
          The sync of {shownTime(triedAt, zone)} failed. {failure}
        </Note>
      )}
      {syncedAt && result && (
        <p>
          Last synced {shownTime(syncedAt, zone)}. {inWords(result)}
        </p>
      )}
    </>
  );
}

export function RosterSync(props: Props): ReactNode {
  const { course, unmatched } = props;
  const { classId, membersUrl } = course;
  return (
    <Section
      id="roster"
      title="Roster"
      lead={
        membersUrl &&
        "It is synced once a day. A student who leaves the course is removed here, keeps their work, and is restored if they come back. Nothing changes unless the whole roster can be read."
      }
    >
      <div className="stack column" aria-live="polite">
        {membersUrl ? (
          <Status {...props} />
        ) : (
          <Note tone="unsure">
            The LMS does not let Toolwright read this course’s roster. Students are added when they
            first open Toolwright, and nobody is removed. The LMS’s administrator can allow it.
          </Note>
        )}
        <UnmatchedNotice classId={classId} unmatched={unmatched} />
      </div>
      {membersUrl && (
        <Form operation="syncRoster" values={{ classId }} submit="Sync the roster now" />
      )}
    </Section>
  );
}
