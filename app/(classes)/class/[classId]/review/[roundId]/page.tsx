import type { Metadata } from "next";
import { guarded, type Address } from "@/app/(classes)/guarded";
import { ClassRoundPage } from "@/components/review/ClassRoundPage";
import { student } from "@/lib/server/authority";
import { visitorOf } from "@/lib/server/classes/student-data";
import { markOn } from "@/lib/server/gradebook/gradebook";
import { assignedRoundIn } from "@/lib/server/review/round";
import { roundViewOf } from "@/lib/server/review/round-view";

export const metadata: Metadata = { title: "Peer review" };

export default guarded(student, async (visit, { roundId }: Address<"roundId">) => {
  const round = await assignedRoundIn(visit, roundId);
  return (
    <ClassRoundPage
      {...await markOn(visit, visit.student, round.marks.assignmentId)}
      visitor={await visitorOf(visit)}
      zone={visit.group.timeZone}
      view={await roundViewOf(visit, round)}
    />
  );
});
