import type { ReactNode } from "react";
import { MessageNote } from "../ui/Mark";

export function FailureNote({ text }: { text: string | undefined }): ReactNode {
  return (
    <div role="alert" className="typed">
      <MessageNote tone="fail" text={text} />
    </div>
  );
}
