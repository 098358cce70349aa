import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { GradebookPage } from "@/components/classroom/gradebook/GradebookPage";
import { teacher } from "@/lib/server/authority";
import { report } from "@/lib/server/reports/report";

export const metadata: Metadata = { title: "Gradebook" };

export default guarded(teacher, async (visit, { search }) => {
  const sheet = await report(visit, "gradebook", { q: search.q, page: search.page });
  const chosen = sheet.offers.find(({ lmsId }) => lmsId === search.export);
  return (
    <GradebookPage
      taught={visit.group}
      sheet={sheet}
      plan={chosen && (await report(visit, "lmsPlan", chosen.lmsId))}
    />
  );
});
