import type { Metadata } from "next";
import { guarded, type Address } from "@/app/(classes)/guarded";
import { AssignmentForm } from "@/components/classroom/teach/AssignmentForm";
import { assignmentIn, fingerprintOf } from "@/lib/server/assignments/assignment";
import { wallTimeOf } from "@/lib/server/assignments/times";
import { teacher } from "@/lib/server/authority";

export const metadata: Metadata = { title: "Assignment" };

export default guarded(teacher, async (visit, { assignmentId }: Address<"assignmentId">) => {
  const { id: classId, timeZone: zone } = visit.group;
  const found = assignmentId === "new" ? undefined : await assignmentIn(visit, assignmentId);
  const earlier = found && {
    ...found,
    basis: fingerprintOf(found),
    opens: wallTimeOf(found.opensAt, zone),
    due: wallTimeOf(found.dueAt, zone),
  };
  return (
    <AssignmentForm
      classId={classId}
      zone={zone}
      outline={visit.course.outline}
      earlier={earlier}
    />
  );
});
