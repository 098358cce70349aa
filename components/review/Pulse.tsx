"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { call } from "@/lib/classroom/call";
import type { Place } from "./useWorkingCopy";

const EVERY_MS = 6000;

/** Shows the page afresh when a review has come in or been handed to its reader. */
export function Pulse({ classId, roundId, pulse }: Place & { pulse: string }): null {
  const router = useRouter();
  useEffect(() => {
    async function look(): Promise<void> {
      if (document.hidden) return;
      const now = await call("reviewPulse", { classId, roundId }).catch(() => undefined);
      if (now && now.pulse !== pulse) router.refresh();
    }
    // The Back button shows a page as it was.
    void look();
    const timer = setInterval(look, EVERY_MS);
    return () => clearInterval(timer);
  }, [classId, roundId, pulse, router]);
  return null;
}
