import type { Metadata } from "next";
import { guarded, type Address } from "@/app/(classes)/guarded";
import { GradedPage } from "@/components/classroom/graded/GradedPage";
import { student } from "@/lib/server/authority";
import { visitorOf } from "@/lib/server/classes/student-data";
import { gradedMarkIn, gradedViewOf } from "@/lib/server/graded/view";
import { mayHaveEarlierWork } from "@/lib/server/lti/earlier-work";

export const metadata: Metadata = { title: "Graded assignment" };

export default guarded(student, async (visit, { gradedId }: Address<"gradedId">) => {
  const marked = await gradedMarkIn(visit, gradedId);
  const { extraDays, concession } = marked.mark;
  return (
    <GradedPage
      visitor={await visitorOf(visit)}
      zone={visit.group.timeZone}
      assignment={marked.assignment}
      extraDays={extraDays}
      concession={concession}
      mayHaveEarlierWork={await mayHaveEarlierWork(visit)}
      view={await gradedViewOf(visit, marked)}
    />
  );
});
