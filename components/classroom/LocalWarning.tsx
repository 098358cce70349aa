import type { ReactNode } from "react";
import { Note } from "../ui/Mark";

export function LocalWarning(): ReactNode {
  return (
    <Note tone="unsure">
      <p>
        This link works only on the computer that runs Toolwright. For others to use it, start the
        server with <code className="whole">--host 0.0.0.0</code> and set <code>PUBLIC_URL</code> to
        an address that they can reach.
      </p>
    </Note>
  );
}
