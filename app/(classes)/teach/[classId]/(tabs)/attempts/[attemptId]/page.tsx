import type { Metadata } from "next";
import { guarded, type Address } from "@/app/(classes)/guarded";
import { AttemptPage } from "@/components/classroom/gradebook/AttemptPage";
import { exerciseAt } from "@/lib/catalogue/catalogue";
import { teacher } from "@/lib/server/authority";
import { studentIn } from "@/lib/server/classes/enrolments";
import { attemptIn } from "@/lib/server/work/attempts";

export const metadata: Metadata = { title: "Attempt" };

export default guarded(teacher, async (visit, { attemptId }: Address<"attemptId">) => {
  const attempt = await attemptIn(visit, attemptId);
  const graded = exerciseAt(visit.course, attempt.exercise, attempt.grading?.exerciseVersion);
  return (
    <AttemptPage
      attempt={attempt}
      student={await studentIn(visit, attempt.enrolmentId)}
      exercise={graded ?? visit.course.exercises.get(attempt.exercise)}
      zone={visit.group.timeZone}
    />
  );
});
