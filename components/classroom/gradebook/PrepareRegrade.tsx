"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { call } from "@/lib/classroom/call";
import { useIsLoaded } from "../../progress/useProgress";
import { Problem } from "../forms/Problem";
import { useCall } from "../forms/useCall";

export function PrepareRegrade({ classId }: { classId: string }): ReactNode {
  const router = useRouter();
  const isLoaded = useIsLoaded();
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
          disabled={!isLoaded}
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
