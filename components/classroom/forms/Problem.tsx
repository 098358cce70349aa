import type { ReactNode } from "react";
import { MessageNote } from "../../ui/Mark";

export function Problem({ text }: { text: string | undefined }): ReactNode {
  return (
    text && (
      <div role="alert">
        <MessageNote tone="fail" text={text} />
      </div>
    )
  );
}
