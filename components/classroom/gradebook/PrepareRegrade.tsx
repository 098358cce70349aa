"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { call } from "@/lib/browser/call";
import { useIsHydrated } from "../../ui/useIsHydrated";
import { Problem } from "../forms/Problem";
import { useCall } from "../forms/useCall";

export function PrepareRegrade({ classId }: { classId: string }): ReactNode {
  const router = useRouter();
  const isHydrated = useIsHydrated();
  const { isBusy, error, attempt } = useCall();
  const [remaining, setRemaining] = useState<number>();

  async function prepare(): Promise<void> {
    let step = { after: "", remaining: Infinity };
    while (step.remaining > 0) {
      step = await call("prepareRegrade", { classId, after: step.after });
      setRemaining(step.remaining);
    }
    router.refresh();
  }

  return (
    <>
      <p className="row">
        <button
          className="button primary"
          disabled={!isHydrated}
          aria-busy={isBusy}
          onClick={() => attempt(prepare)}
        >
          Preview the regrade
        </button>
        <span role="status">
          {isBusy && (remaining ? `${remaining} to go.` : "Grading…")}
          {!isBusy && remaining === 0 && "Any that remain ran out of time, and keep their grading."}
        </span>
      </p>
      <Problem text={error} />
    </>
  );
}
