import type { ReactNode } from "react";
import { Note } from "../ui/Mark";
import { Message } from "../ui/Text";

export function FailureNote({ text }: { text: string | undefined }): ReactNode {
  return (
    <div role="alert" className="typed">
      {text && (
        <Note tone="fail">
          <Message text={text} />
        </Note>
      )}
    </div>
  );
}
