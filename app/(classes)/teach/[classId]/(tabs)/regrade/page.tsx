import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { RegradePage } from "@/components/classroom/gradebook/RegradePage";
import { teacher } from "@/lib/server/authority";
import { report } from "@/lib/server/reports/report";

export const metadata: Metadata = { title: "Regrade" };

export default guarded(teacher, async (visit) => (
  <RegradePage
    classId={visit.group.id}
    course={visit.course}
    preview={await report(visit, "regradePreview")}
  />
));
