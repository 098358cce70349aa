import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { RegradePage } from "@/components/classroom/gradebook/RegradePage";
import { teacher } from "@/lib/server/authority";
import { outdatedIn, proposedChanges } from "@/lib/server/gradebook/regrade";

export const metadata: Metadata = { title: "Regrade" };

export default guarded(teacher, async (visit) => {
  const outdated = await outdatedIn(visit);
  const prepared = outdated.filter(({ proposal }) => proposal).length;
  return (
    <RegradePage
      classId={visit.class.id}
      outdated={outdated.length}
      prepared={prepared}
      changes={prepared > 0 ? await proposedChanges(visit) : []}
    />
  );
});
