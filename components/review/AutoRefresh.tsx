"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { call, type CallError } from "@/lib/browser/call";
import type { RoundAddress } from "./useWorkingCopy";

const EVERY_MS = 6000;

type Props = RoundAddress & { pulse: string; operation?: "reviewPulse" | "overviewPulse" };

/** Shows the page afresh when somebody else has changed what it shows. */
export function AutoRefresh({ classId, roundId, pulse, operation = "reviewPulse" }: Props): null {
  const router = useRouter();
  useEffect(() => {
    const timer = setInterval(look, EVERY_MS);
    async function look(): Promise<void> {
      if (document.hidden) return;
      try {
        if ((await call(operation, { classId, roundId })).pulse !== pulse) router.refresh();
      } catch (error) {
        // The page stays as it is, so that its reader can still copy what they were writing.
        if ([401, 404].includes((error as CallError).status)) clearInterval(timer);
      }
    }
    // The Back button shows a page as it was.
    void look();
    return () => clearInterval(timer);
  }, [classId, roundId, pulse, operation, router]);
  return null;
}
