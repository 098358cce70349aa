import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { LmsPage, NotLinked } from "@/components/lti/LmsPage";
import { teacher } from "@/lib/server/authority";
import { courseOf } from "@/lib/server/lti/courses";

export const metadata: Metadata = { title: "LMS" };

export default guarded(teacher, async (visit) => {
  const course = await courseOf(visit.db, visit.group.id);
  if (!course) return <NotLinked />;
  return (
    <LmsPage course={course}>
      {/* Columns */}
      {/* MarkDelivery */}
      {/* RosterSync */}
    </LmsPage>
  );
});
