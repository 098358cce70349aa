import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { RegradePage } from "@/components/classroom/gradebook/RegradePage";
import { teacher } from "@/lib/server/authority";
import { report } from "@/lib/server/reports/report";

export const metadata: Metadata = { title: "Regrade" };

export default guarded(teacher, async (visit) => {
  const { outdated, prepared } = await report(visit, "outdatedCounts");
  return (
    <RegradePage
      classId={visit.class.id}
      outdated={outdated}
      prepared={prepared}
      changes={prepared > 0 ? await report(visit, "proposedChanges") : []}
    />
  );
});
