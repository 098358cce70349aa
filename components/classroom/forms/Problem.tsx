import type { ReactNode } from "react";
import { Note } from "../../ui/Mark";

export function Problem({ text }: { text: string | undefined }): ReactNode {
  return (
    text && (
      <div role="alert">
        <Note tone="fail">{text}</Note>
      </div>
    )
  );
}
