import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { Columns } from "@/components/lti/Columns";
import { LmsPage, NotLinked } from "@/components/lti/LmsPage";
import { MarkDelivery } from "@/components/lti/MarkDelivery";
import { RosterSync } from "@/components/lti/RosterSync";
import { teacher } from "@/lib/server/authority";
import { courseOf } from "@/lib/server/lti/courses";
import { columnCheckOf } from "@/lib/server/lti/links/schedule";
import { standingsOf } from "@/lib/server/lti/links/standing";
import { troubleIn } from "@/lib/server/lti/marks/trouble";
import { report } from "@/lib/server/reports/report";
import { syncStatusOf } from "@/lib/server/lti/roster/turns";
import { unmatchedIn } from "@/lib/server/lti/students";

export const metadata: Metadata = { title: "LMS" };

export default guarded(teacher, async (visit, { search }) => {
  const course = await courseOf(visit.db, visit.group.id);
  if (!course) return <NotLinked />;
  // What stops the sweep may stop this too, and the page must still show the sweep's fault.
  const delivery = await report(visit, "markDelivery", search.page).catch(console.error);
  return (
    <LmsPage course={course}>
      <Columns
        course={course}
        standings={await standingsOf(visit.db, course.classId)}
        check={await columnCheckOf(visit.db, course.classId)}
        zone={visit.group.timeZone}
      />
      <MarkDelivery
        taught={visit.group}
        delivery={delivery ?? undefined}
        trouble={await troubleIn(visit)}
      />
      <RosterSync
        course={course}
        status={await syncStatusOf(visit.db, course.classId)}
        unmatched={await unmatchedIn(visit.db, course.classId)}
        zone={visit.group.timeZone}
      />
    </LmsPage>
  );
});
