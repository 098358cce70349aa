import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { Overview } from "@/components/classroom/teach/Overview";
import { assignmentsOf } from "@/lib/server/assignments/assignment";
import { teacher } from "@/lib/server/authority";
import { studentsOf } from "@/lib/server/classes/enrolments";

export const metadata: Metadata = { title: "Overview" };

export default guarded(teacher, async ({ db, base, group: taught }) => (
  <Overview
    taught={taught}
    base={base}
    assignments={await assignmentsOf(db, taught.id)}
    joined={(await studentsOf(db, taught.id)).filter(({ joinedAt }) => joinedAt).length}
  />
));
