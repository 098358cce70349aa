import { useEffect } from "react";
import { startWorker } from "@/lib/workers/in-browser";

const SIGNS_OF_READING = ["scroll", "pointerdown", "keydown"];

/**
 * Loads the checker, so that work can go on if the connection drops. It is large, so unless it
 * `isNeededSoon` that waits for a sign that the page is being read.
 */
export function useWorkerPreload(isNeededSoon: boolean): void {
  useEffect(() => {
    if (isNeededSoon || scrollY > 0) startWorker();
    const listening = new AbortController();
    const options = { once: true, signal: listening.signal };
    for (const event of SIGNS_OF_READING) addEventListener(event, startWorker, options);
    return () => listening.abort();
  }, [isNeededSoon]);
}
