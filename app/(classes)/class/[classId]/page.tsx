import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { ClassPage } from "@/components/classroom/student/ClassPage";
import { assignmentsFor } from "@/lib/server/assignments/due";
import { student } from "@/lib/server/authority";
import { isUnconfirmed } from "@/lib/server/classes/enrolments";
import { ownPathOf } from "@/lib/server/classes/links";
import { openMarksOf, visitorOf } from "@/lib/server/classes/student-data";
import { claimDecisionsOn, rulingsOn } from "@/lib/server/gradebook/history";
import { gradedMarksOf } from "@/lib/server/graded/summary";
import { comesFromLms } from "@/lib/server/lti/courses";
import { mayHaveEarlierWork } from "@/lib/server/lti/earlier-work";
import { commentsOn } from "@/lib/server/marking/comments";
import { isPracticeAttempt } from "@/lib/server/work/attempts";

export const metadata: Metadata = { title: "Your class" };

export default guarded(student, async (visit, { search }) => {
  const { student: me, group: joined } = visit;
  const isPreview = me.previewOf !== null;
  const path = await ownPathOf(visit.db, {
    classId: joined.id,
    enrolmentId: me.id,
    owner: visit.owner,
  });
  const linked =
    search.assignment &&
    (await assignmentsFor(visit.db, me)).find(({ id }) => id === search.assignment);
  return (
    <ClassPage
      visitor={await visitorOf(visit)}
      zone={joined.timeZone}
      course={visit.course}
      marks={await openMarksOf(visit)}
      graded={await gradedMarksOf(visit)}
      rulings={await rulingsOn(visit, me)}
      claims={(await claimDecisionsOn(visit, me)).filter(isPracticeAttempt)}
      comments={(await commentsOn(visit, me.id)).filter(isPracticeAttempt)}
      personalLink={path && visit.base + path}
      isFromLms={await comesFromLms(visit.db, me.id)}
      mayHaveEarlierWork={await mayHaveEarlierWork(visit)}
      opened={search.assignment ? { id: search.assignment, isDeleted: !linked } : undefined}
      isUnconfirmed={!isPreview && isUnconfirmed(me, joined)}
    />
  );
});
