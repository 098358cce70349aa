import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { ProjectorPage } from "@/components/classroom/insight/InsightPages";
import { assignmentsOf } from "@/lib/server/assignments/assignment";
import { teacher } from "@/lib/server/authority";
import { courseOf } from "@/lib/server/lti/courses";
import { report } from "@/lib/server/reports/report";
import { narrowedTo, sectionChoiceOf } from "@/lib/server/sections/sections";

export const metadata: Metadata = { title: "Projector" };

export default guarded(
  teacher,
  async (visit, { search: { assignment: assignmentId, section } }) => (
    <ProjectorPage
      taught={visit.group}
      base={visit.base}
      hasLms={Boolean(await courseOf(visit.db, visit.group.id))}
      assignments={await assignmentsOf(visit.db, visit.group.id)}
      assignmentId={assignmentId}
      filter={await sectionChoiceOf(visit, section)}
      insight={await report(await narrowedTo(visit, section), "insight", {
        assignmentId,
        withNames: false,
      })}
    />
  ),
);
