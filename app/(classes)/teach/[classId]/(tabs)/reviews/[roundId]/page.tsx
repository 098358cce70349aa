import type { Metadata } from "next";
import { guarded, type Address } from "@/app/(classes)/guarded";
import { RoundOverview } from "@/components/review/teach/RoundOverview";
import { teacher } from "@/lib/server/authority";
import { pageOf } from "@/lib/server/classes/paging";
import { noSuch } from "@/lib/server/refusal";
import { report } from "@/lib/server/reports/report";
import { overviewPulseOf } from "@/lib/server/review/pulse";
import { roundIn } from "@/lib/server/review/round";

export const metadata: Metadata = { title: "Peer review" };

export default guarded(teacher, async (visit, { roundId, search }: Address<"roundId">) => {
  const round = await roundIn(visit, roundId);
  const pulse = await overviewPulseOf(visit, round);
  const everyone = await report(visit, "reviewProgress", round);
  const { shown, paging } = pageOf(
    everyone.map(({ student }) => student),
    search,
  );
  return (
    <RoundOverview
      classId={visit.class.id}
      roundId={round.id}
      title={round.assignment?.title ?? ""}
      terms={round.terms ?? noSuch("review round")}
      everyone={everyone}
      shown={everyone.filter(({ student }) => shown.includes(student))}
      paging={paging}
      pulse={pulse}
    />
  );
});
