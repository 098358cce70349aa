"use client";

import type { ReactNode } from "react";
import { SeatContext, type Seat } from "../progress/useProgress";

/** What is typed inside is stored and sent as this owner, whichever class the lessons show. */
export function WorkOf({ children, ...seat }: Seat & { children: ReactNode }): ReactNode {
  return <SeatContext value={seat}>{children}</SeatContext>;
}
