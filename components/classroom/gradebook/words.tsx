import type { ReactNode } from "react";
import { count } from "@/lib/checker/wording";
import { lateRuleInWords, type Assignment } from "@/lib/server/assignments/assignment";
import { daysAfter, shownTime } from "@/lib/server/assignments/times";
import type { Mark } from "@/lib/server/gradebook/mark";
import { Provisional } from "../../review/Provisional";
import { Tag } from "../../ui/parts";

export function gradeInWords({ grade, isPending }: Mark, { points }: Assignment): string {
  if (grade === "excused") return "Excused";
  if (grade === null) return isPending ? "Being graded" : `– / ${points}`;
  return `${grade} / ${points}`;
}

export function DueLine({
  assignment,
  extraDays = 0,
  zone,
}: {
  assignment: Assignment;
  extraDays?: number;
  zone: string;
}): ReactNode {
  const { dueAt } = assignment;
  if (dueAt === null) return <p className="quiet">No due time.</p>;
  return (
    <p className="quiet">
      Due {shownTime(daysAfter(dueAt, extraDays, zone), zone)}
      {extraDays > 0 && `, with an extension of ${count(extraDays, "day")}`}.{" "}
      {lateRuleInWords(assignment)}
    </p>
  );
}

export function MarkTags({ mark }: { mark: Mark }): ReactNode {
  const { isPending, isLate, sawSolution, override, extraDays, claimed, earned } = mark;
  return (
    <span className="tags">
      <Provisional mark={mark} />
      {isPending && <Tag tone="unsure">pending</Tag>}
      {claimed > earned && !override ? (
        <Tag tone="unsure">claims on time</Tag>
      ) : (
        isLate && <Tag tone="fail">late</Tag>
      )}
      {sawSolution && <Tag>saw solution</Tag>}
      {extraDays > 0 && <Tag>+{count(extraDays, "day")}</Tag>}
      {override && <Tag>overridden</Tag>}
    </span>
  );
}
