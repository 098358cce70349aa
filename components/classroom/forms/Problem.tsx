import type { ReactNode } from "react";
import { Note } from "../../ui/Mark";
import { Message } from "../../ui/Text";

export function Problem({ text }: { text: string | undefined }): ReactNode {
  return (
    text && (
      <div role="alert">
        <Note tone="fail">
          <Message text={text} />
        </Note>
      </div>
    )
  );
}
