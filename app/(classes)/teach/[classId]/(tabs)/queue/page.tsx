import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { QueuePage, SHOWN_AT_ONCE } from "@/components/classroom/gradebook/QueuePage";
import { teacher } from "@/lib/server/authority";
import { appealDetailsOf } from "@/lib/server/gradebook/queue";
import { report } from "@/lib/server/reports/report";
import { roundsWithReports } from "@/lib/server/review/oversight";

export const metadata: Metadata = { title: "To decide" };

export default guarded(teacher, async (visit) => {
  const queue = await report(visit, "queue");
  return (
    <QueuePage
      taught={visit.group}
      course={visit.course}
      queue={queue}
      appeals={await appealDetailsOf(visit.db, queue.appeals.slice(0, SHOWN_AT_ONCE))}
      reported={await roundsWithReports(visit)}
      outdated={await report(visit, "outdatedCount")}
    />
  );
});
