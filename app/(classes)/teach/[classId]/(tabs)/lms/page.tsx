import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { Columns } from "@/components/lti/Columns";
import { LmsPage, NotLinked } from "@/components/lti/LmsPage";
import { teacher } from "@/lib/server/authority";
import { courseOf } from "@/lib/server/lti/courses";
import { columnCheckOf } from "@/lib/server/lti/links/schedule";
import { standingsOf } from "@/lib/server/lti/links/standing";

export const metadata: Metadata = { title: "LMS" };

export default guarded(teacher, async (visit) => {
  const course = await courseOf(visit.db, visit.group.id);
  if (!course) return <NotLinked />;
  return (
    <LmsPage course={course}>
      <Columns
        course={course}
        standings={await standingsOf(visit.db, course.classId)}
        check={await columnCheckOf(visit.db, course.classId)}
        zone={visit.group.timeZone}
      />
      {/* MarkDelivery */}
      {/* RosterSync */}
    </LmsPage>
  );
});
