import type { ReactNode } from "react";
import type { Mark } from "@/lib/server/gradebook/mark";
import { isProvisional } from "@/lib/server/gradebook/review-mark";
import { Tag } from "../ui/parts";

/** Stands beside a mark. `ReviewShares` gives the reason. */
export function Provisional({ mark }: { mark: Pick<Mark, "review" | "override"> }): ReactNode {
  return isProvisional(mark) && <Tag tone="unsure">provisional</Tag>;
}
