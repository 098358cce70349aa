import type { ReactNode } from "react";
import { count } from "@/lib/checker/wording";
import { shownTime } from "@/lib/server/assignments/times";
import type { Student } from "@/lib/server/classes/enrolments";
import type { MarkedAssignment } from "@/lib/server/gradebook/gradebook";
import { claimsIn } from "@/lib/server/gradebook/mark";
import { Form } from "../forms/Form";

export function OnTimeClaim({
  assignment,
  mark,
  student,
  zone,
}: MarkedAssignment & { student: Student; zone: string }): ReactNode {
  const claims = claimsIn(mark);
  const latest = (time: "claimedAt" | "receivedAt"): string =>
    shownTime(Math.max(...claims.map((attempt) => attempt[time])), zone);
  return (
    <Form
      operation="decideClaim"
      values={{ classId: student.classId, assignmentId: assignment.id, studentId: student.id }}
      submit={[
        { label: "Accept as on time", name: "claim", value: "accepted" },
        { label: "Keep as late", name: "claim", value: "declined", look: "plain" },
      ]}
    >
      <p>
        {count(claims.length, "attempt")} arrived late, by {latest("receivedAt")}. The student’s
        device says that the work was done by {latest("claimedAt")}.
        {mark.claimed > mark.earned &&
          ` Accepting raises the mark from ${mark.earned} to ${mark.claimed}.`}
      </p>
    </Form>
  );
}
