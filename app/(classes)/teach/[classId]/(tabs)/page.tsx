import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { Overview } from "@/components/classroom/teach/Overview";
import { DeliveryNotice } from "@/components/lti/DeliveryNotice";
import { UnmatchedNotice } from "@/components/lti/UnmatchedNotice";
import { assignmentsOf } from "@/lib/server/assignments/assignment";
import { marker } from "@/lib/server/authority";
import { studentsOf } from "@/lib/server/classes/enrolments";
import { courseOf } from "@/lib/server/lti/courses";
import { troubleIn } from "@/lib/server/lti/marks/trouble";
import { unmatchedIn } from "@/lib/server/lti/students";
import { sectionTimesOf } from "@/lib/server/sections/times";

export const metadata: Metadata = { title: "Overview" };

export default guarded(marker, async (visit) => (
  <>
    <DeliveryNotice
      classId={visit.group.id}
      isInstructor={visit.role === "instructor"}
      trouble={await troubleIn(visit)}
    />
    {visit.role === "instructor" && (
      <UnmatchedNotice
        classId={visit.group.id}
        unmatched={await unmatchedIn(visit.db, visit.group.id)}
      />
    )}
    <Overview
      taught={visit.group}
      base={visit.base}
      hasLms={Boolean(await courseOf(visit.db, visit.group.id))}
      assignments={await assignmentsOf(visit.db, visit.group.id)}
      sectionTimes={await sectionTimesOf(visit)}
      isInstructor={visit.role === "instructor"}
      joined={(await studentsOf(visit)).filter(({ joinedAt }) => joinedAt).length}
    />
  </>
));
