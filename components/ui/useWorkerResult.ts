import { useEffect, useRef, useState } from "react";
import { inWorker, startWorker } from "@/lib/workers/in-browser";
import type { Outcome, Task, TaskName } from "@/lib/workers/tasks";
import { useOfflinePreload } from "./useOfflinePreload";

const PAUSE_MS = 400;

type WorkerResult<Name extends TaskName> = {
  outcome?: Outcome<Name>;
  failure?: string;
  /** It is the result for the present arguments. */
  isCurrent: boolean;
};

/** Runs a task once typing has paused. The last result stays until the next is ready. */
export function useWorkerResult<Name extends TaskName>(
  name: Name,
  args: Task<Name>["args"] | undefined,
  pauseMs = PAUSE_MS,
): WorkerResult<Name> {
  const [latest, setLatest] = useState<{ of?: string; outcome?: Outcome<Name>; failure?: string }>(
    {},
  );
  const running = useRef(Promise.resolve());
  // As text, arguments that are equal do not count as a change.
  const written = JSON.stringify(args);
  useOfflinePreload(startWorker);
  useEffect(() => {
    if (!written) return undefined;
    // It is large, and can load during the pause.
    startWorker();
    let isWanted = true;
    // A large file takes seconds, and the versions typed meanwhile must not queue up behind it.
    async function runIfWanted(): Promise<void> {
      if (!isWanted) return;
      await inWorker(name, ...(JSON.parse(written) as Task<Name>["args"])).then(
        (outcome) => setLatest({ of: written, outcome }),
        (error: Error) => {
          setLatest({ of: written, failure: error.message });
          // The checker may have been out of reach.
          addEventListener("online", enqueue, { once: true });
        },
      );
    }
    const enqueue = (): unknown => (running.current = running.current.then(runIfWanted));
    const timer = setTimeout(enqueue, pauseMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [name, written, pauseMs]);
  const { of, outcome, failure } = latest;
  return args ? { outcome, failure, isCurrent: of === written } : { isCurrent: true };
}
