import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { GradebookPage } from "@/components/classroom/gradebook/GradebookPage";
import { DeliveryNotice } from "@/components/lti/DeliveryNotice";
import { marker } from "@/lib/server/authority";
import { troubleIn } from "@/lib/server/lti/marks/trouble";
import { report } from "@/lib/server/reports/report";
import { sectionChoiceOf } from "@/lib/server/sections/sections";

export const metadata: Metadata = { title: "Gradebook" };

export default guarded(marker, async (visit, { search }) => {
  const { q, page, section } = search;
  const sheet = await report(visit, "gradebook", { q, page, section });
  const chosen = sheet.offers.find(({ lmsId }) => lmsId === search.export);
  return (
    <>
      <DeliveryNotice
        classId={visit.group.id}
        isInstructor={visit.role === "instructor"}
        trouble={await troubleIn(visit)}
      />
      <GradebookPage
        taught={visit.group}
        sheet={sheet}
        filter={await sectionChoiceOf(visit, section)}
        isInstructor={visit.role === "instructor"}
        plan={chosen && (await report(visit, "lmsPlan", chosen.lmsId))}
      />
    </>
  );
});
