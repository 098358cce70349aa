import type { Metadata } from "next";
import { guarded, type Address } from "@/app/(classes)/guarded";
import { StudentMarks, StudentPage } from "@/components/classroom/students/StudentPage";
import { marker } from "@/lib/server/authority";
import { lmsRowsOf, personalPathsOf, studentIn, studentsOf } from "@/lib/server/classes/enrolments";
import { unlinkingOf, visitorsOf } from "@/lib/server/classes/unlink";
import { marksOf } from "@/lib/server/gradebook/gradebook";
import { sectionsByStudent, sectionsOf } from "@/lib/server/sections/sections";

export const metadata: Metadata = { title: "Student" };

export default guarded(marker, async (visit, { studentId }: Address<"studentId">) => {
  const { db, base, group: taught } = visit;
  const student = await studentIn(visit, studentId);
  const marks = await marksOf(visit, student);
  if (visit.role !== "instructor") return <StudentMarks {...{ taught, student, marks }} />;
  return (
    <StudentPage
      taught={taught}
      student={student}
      others={(await studentsOf(visit)).filter(({ id }) => id !== student.id)}
      marks={marks}
      sections={await sectionsOf(visit)}
      ownSections={(await sectionsByStudent(visit))[student.id] ?? []}
      visitors={await visitorsOf(db, student)}
      unlinking={await unlinkingOf(visit, student)}
      lmsRowIds={new Set((await lmsRowsOf(db, taught.id)).keys())}
      course={visit.course}
      link={base + (await personalPathsOf(db, taught.id, student.id)).get(student.id)}
    />
  );
});
