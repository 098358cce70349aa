import type { ReactNode } from "react";
import type { Unreadable } from "@/lib/checker/read/read";
import { Inline } from "../ui/Text";

export function SyntaxFault({ fault, onGo }: { fault: Unreadable; onGo: () => void }): ReactNode {
  return (
    <p className="quiet">
      <button type="button" className="link-button" onClick={onGo}>
        Line {fault.line}, column {fault.column}
      </button>
      : <Inline text={fault.message} />
    </p>
  );
}
