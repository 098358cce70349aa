import type { ReactNode } from "react";
import { identityOf, isUnconfirmed, type Student } from "@/lib/server/classes/enrolments";
import type { Class } from "@/lib/server/groups";
import { keysOf } from "@/lib/server/roster/identity";
import { Link } from "../../ui/Link";
import { Tag } from "../../ui/parts";

export function StudentLink({ student }: { student: Student }): ReactNode {
  return (
    <Link href={`/teach/${student.classId}/students/${student.id}`}>
      <bdi>{student.name}</bdi>
    </Link>
  );
}

/** Nothing, for a student about whom there is nothing to say. */
export function StudentState({ student, taught }: { student: Student; taught: Class }): ReactNode {
  if (student.removedAt) return <Tag tone="fail">removed</Tag>;
  if (!student.joinedAt) return <Tag>not joined</Tag>;
  return isUnconfirmed(student, taught) && <Tag tone="unsure">unconfirmed</Tag>;
}

/** Their email and ids, which tell namesakes apart. */
export function detailOf(student: Student): string {
  const identity = identityOf(student);
  const cells = keysOf(identity).map(({ header }) => identity[header] ?? "");
  return cells.find((cell) => cell.includes("@")) ?? cells.join(" · ");
}
