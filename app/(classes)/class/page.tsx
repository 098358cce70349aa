import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { ClassesPage } from "@/components/classroom/student/JoinPages";
import { seatsOf } from "@/lib/server/accounts/presence";
import { anyone, isStaff } from "@/lib/server/authority";
import { allPlatforms } from "@/lib/server/lti/platforms";

export const metadata: Metadata = { title: "Class" };

export default guarded(anyone, async (visit) => (
  <ClassesPage
    seats={await seatsOf(visit)}
    isInstructor={isStaff(visit)}
    hasLms={(await allPlatforms(visit.db)).length > 0}
  />
));
