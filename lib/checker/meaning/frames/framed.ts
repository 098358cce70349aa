import type { Term } from "../terms";

/**
 * `does` tells what the tool does, or else is a remark. `returns` tells what comes back.
 * `use` sends requests to the tool, and `avoid` sends them away.
 */
export type Frame = "does" | "returns" | "use" | "avoid";

/** Some words of a clause, and the frame in which they stand. */
export type Framed = {
  frame: Frame;
  terms: Term[];
  /** The frame is said outright. A faint one can support a check, but never fails one. */
  isPlain: boolean;
  /** For `returns`: it says that this does not come back. */
  isDenied?: boolean;
  /** For `avoid`: the tools that it sends requests to. */
  tools?: string[];
};
