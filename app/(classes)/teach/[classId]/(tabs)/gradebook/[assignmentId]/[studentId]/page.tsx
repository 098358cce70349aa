import type { Metadata } from "next";
import { guarded, type Address } from "@/app/(classes)/guarded";
import { MarkPage } from "@/components/classroom/gradebook/MarkPage";
import { marker } from "@/lib/server/authority";
import { studentIn } from "@/lib/server/classes/enrolments";
import { markOn } from "@/lib/server/gradebook/gradebook";
import { claimDecisionsOn, overridesOn } from "@/lib/server/gradebook/history";
import { markStatusOf } from "@/lib/server/lti/marks/status";

export const metadata: Metadata = { title: "Mark" };

export default guarded(
  marker,
  async (visit, { assignmentId, studentId }: Address<"assignmentId" | "studentId">) => {
    const student = await studentIn(visit, studentId);
    const overrides = await overridesOn(visit, student);
    return (
      <MarkPage
        {...await markOn(visit, student, assignmentId)}
        student={student}
        zone={visit.group.timeZone}
        course={visit.course}
        claimDecisions={await claimDecisionsOn(visit, student)}
        isInstructor={visit.role === "instructor"}
        lmsStatus={await markStatusOf(visit, student, assignmentId)}
        overrides={overrides.filter((each) => each.assignmentId === assignmentId)}
      />
    );
  },
);
