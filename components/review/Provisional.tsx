import type { ReactNode } from "react";
import { isProvisional, type Mark } from "@/lib/server/gradebook/mark";
import { Tag } from "../ui/parts";

/** Stands beside a mark. The page gives the reason: reviews to come, or an unsure line. */
export function Provisional({ mark }: { mark: Mark }): ReactNode {
  return isProvisional(mark) && <Tag tone="unsure">provisional</Tag>;
}
