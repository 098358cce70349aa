import { useRef, useState } from "react";

type CallState = {
  isBusy: boolean;
  error: string | undefined;
  /** Ignores a second press while the first is under way. */
  attempt: (work: () => Promise<void>) => Promise<void>;
};

export function useCall(): CallState {
  const isRunning = useRef(false);
  const [isBusy, setIsBusy] = useState(false);
  const [error, setError] = useState<string>();

  async function attempt(work: () => Promise<void>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setIsBusy(true);
    setError(undefined);
    await work().catch((failure: Error) => setError(failure.message));
    isRunning.current = false;
    setIsBusy(false);
  }

  return { isBusy, error, attempt };
}
