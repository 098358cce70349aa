import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { InsightPage } from "@/components/classroom/insight/InsightPages";
import { assignmentsOf } from "@/lib/server/assignments/assignment";
import { teacher } from "@/lib/server/authority";
import { report } from "@/lib/server/reports/report";

export const metadata: Metadata = { title: "Insight" };

export default guarded(teacher, async (visit, { search: { assignment: assignmentId } }) => (
  <InsightPage
    classId={visit.group.id}
    assignments={await assignmentsOf(visit.db, visit.group.id)}
    assignmentId={assignmentId}
    insight={await report(visit, "insight", { assignmentId, withNames: true })}
  />
));
