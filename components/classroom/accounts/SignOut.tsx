"use client";

import { useState, type ReactNode } from "react";
import { count } from "@/lib/checker/wording";
import { call } from "@/lib/classroom/call";
import { courier } from "@/lib/classroom/courier";
import { classWorkOnlyHere, exercisesIn, leaveClasses } from "@/lib/classroom/membership";
import { countUnsent } from "@/lib/classroom/unsent";
import { downloadProgress } from "../../progress/KeepProgress";
import { useIsLoaded } from "../../progress/useProgress";
import { Note } from "../../ui/Mark";
import { Problem } from "../forms/Problem";
import { useCall } from "../forms/useCall";

export function SignOut({ next }: { next: string }): ReactNode {
  const isLoaded = useIsLoaded();
  const { isBusy, error, attempt } = useCall();
  const [unsaved, setUnsaved] = useState(0);

  async function signOut(): Promise<void> {
    await courier()?.deliver();
    const exercises = exercisesIn(classWorkOnlyHere()).length + countUnsent();
    setUnsaved(exercises);
    // The first press warns, and the second goes on.
    if (exercises > unsaved) return;
    await call("signOut", {});
    leaveClasses();
    location.assign(next);
  }

  return (
    <div className="stack">
      {unsaved > 0 && (
        <div role="alert">
          <Note tone="unsure">
            <p>
              Your work on {count(unsaved, "task")} has not reached the server. If you sign out it
              waits in this browser, out of sight, until you open your personal link here again. You
              can also{" "}
              <button className="link-button" onClick={downloadProgress}>
                export a copy
              </button>
              .
            </p>
          </Note>
        </div>
      )}
      <p>
        <button
          className="button primary"
          disabled={!isLoaded}
          aria-busy={isBusy}
          onClick={() => attempt(signOut)}
        >
          {unsaved > 0 ? "Sign out anyway" : "Sign out"}
        </button>
      </p>
      <Problem text={error} />
    </div>
  );
}
