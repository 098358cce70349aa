import type { ReactNode } from "react";
import { count } from "@/lib/checker/wording";
import type { Trouble } from "@/lib/server/lti/marks/trouble";
import { Link } from "../ui/Link";
import { Note } from "../ui/Mark";

type Props = { classId: string; trouble: Trouble | undefined; isInstructor: boolean };

export function DeliveryNotice({ classId, trouble, isInstructor }: Props): ReactNode {
  if (!trouble) return null;
  const { failed, fault, otherSender } = trouble;
  return (
    <Note tone="fail">
      <p>
        <strong>
          {fault || otherSender
            ? "Marks are not being sent to the LMS."
            : `${count(failed, "mark")} could not be sent to the LMS.`}
        </strong>{" "}
        {isInstructor ? (
          <Link href={`/teach/${classId}/lms#marks`}>See why</Link>
        ) : (
          "Tell an instructor, who can see why."
        )}
      </p>
    </Note>
  );
}
