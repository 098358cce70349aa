import type { ReactNode } from "react";
import type { Status } from "@/lib/server/lti/marks/status";
import { Form } from "../classroom/forms/Form";
import { Section } from "../ui/parts";
import { StatusTag, StatusWords } from "./StatusWords";

type Props = {
  status: Status;
  cell: { classId: string; assignmentId: string; studentId: string };
  zone: string;
  isInstructor: boolean;
};

export function MarkInLms({ status, cell, zone, isInstructor }: Props): ReactNode {
  return (
    <Section title="In the LMS" actions={<StatusTag status={status} />}>
      <div className="stack tight">
        <StatusWords status={status} zone={zone} />
      </div>
      {isInstructor && status.canSendAgain && (
        <Form operation="resendMark" values={cell} submit="Send again" />
      )}
    </Section>
  );
}
