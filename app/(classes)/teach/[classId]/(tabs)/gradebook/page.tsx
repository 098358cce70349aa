import type { Metadata } from "next";
import { guarded } from "@/app/(classes)/guarded";
import { GradebookPage } from "@/components/classroom/gradebook/GradebookPage";
import { teacher } from "@/lib/server/authority";
import { studentsOf } from "@/lib/server/classes/enrolments";
import { pageOf } from "@/lib/server/classes/paging";
import { gradebookOf } from "@/lib/server/gradebook/gradebook";

export const metadata: Metadata = { title: "Gradebook" };

export default guarded(teacher, async (visit, { search }) => {
  const students = await studentsOf(visit.db, visit.class.id);
  const { shown, paging } = pageOf(students, search);
  return (
    <GradebookPage
      taught={visit.class}
      gradebook={await gradebookOf(visit, shown)}
      paging={paging}
      students={students}
    />
  );
});
