import { useEffect, useState } from "react";
import { inWorker } from "@/lib/grading/in-browser";
import type { Outcome, Task, TaskName } from "@/lib/grading/tasks";

const PAUSE_MS = 400;

/** Runs a task once typing has paused. The last result stays until the next is ready. */
export function useWorkerResult<Name extends TaskName>(
  name: Name,
  args: Task<Name>["args"] | undefined,
): { outcome?: Outcome<Name>; failure?: string } {
  const [latest, setLatest] = useState<{ outcome?: Outcome<Name>; failure?: string }>({});
  // As text, arguments that are equal do not count as a change.
  const written = JSON.stringify(args);
  useEffect(() => {
    if (!written) return undefined;
    const timer = setTimeout(() => {
      inWorker(name, ...(JSON.parse(written) as Task<Name>["args"])).then(
        (outcome) => setLatest({ outcome }),
        (error: Error) => setLatest({ failure: error.message }),
      );
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [name, written]);
  return args ? latest : {};
}
