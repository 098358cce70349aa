import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { RosterImport } from "@/components/classroom/students/RosterImport";
import { teacher } from "@/lib/server/authority";

export const metadata: Metadata = { title: "Import a roster" };

export default guarded(teacher, (visit) => <RosterImport classId={visit.group.id} />);
