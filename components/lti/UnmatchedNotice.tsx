import type { ReactNode } from "react";
import { count } from "@/lib/checker/wording";
import { Link } from "../ui/Link";
import { Note } from "../ui/Mark";

type Props = { classId: string; unmatched: number };

export function UnmatchedNotice({ classId, unmatched }: Props): ReactNode {
  if (unmatched === 0) return null;
  return (
    <Note tone="unsure">
      <p>
        {count(unmatched, "student")} joined by a link and {unmatched === 1 ? "is" : "are"} not
        matched to anybody in the LMS. Their marks do not go there, and the marks of LMS students
        who may be the same people are held.{" "}
        <Link href={`/teach/${classId}/students`}>Confirm who they are</Link>.
      </p>
    </Note>
  );
}
