import type { ReactNode } from "react";
import { isUnconfirmed, type Student } from "@/lib/server/classes/enrolments";
import type { Row } from "@/lib/server/db/tables";
import { Link } from "../../ui/Link";
import { Tag } from "../parts";

export function StudentLink({ student }: { student: Student }): ReactNode {
  return (
    <Link href={`/teach/${student.classId}/students/${student.id}`}>
      <bdi>{student.name}</bdi>
    </Link>
  );
}

/** Nothing, for a student about whom there is nothing to say. */
export function StudentState({
  student,
  taught,
}: {
  student: Student;
  taught: Row<"class">;
}): ReactNode {
  if (student.removedAt) return <Tag tone="fail">removed</Tag>;
  if (!student.joinedAt) return <Tag>not joined</Tag>;
  return isUnconfirmed(student, taught) && <Tag tone="unsure">unconfirmed</Tag>;
}
