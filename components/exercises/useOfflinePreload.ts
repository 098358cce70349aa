import { useEffect } from "react";
import { startWorker } from "@/lib/workers/in-browser";

function preload(): void {
  startWorker();
  // Each is asked for again by the exercise that needs it, which can also do without.
  void Promise.allSettled([import("../editor/code-mirror"), import("./placing/Dragging")]);
}

function preloadWhenIdle(): void {
  // Safari has no idle callbacks.
  (window.requestIdleCallback ?? setTimeout)(preload);
}

/** Fetches what exercises load late, once the page has all that it needs, so that they work offline. */
export function useOfflinePreload(): void {
  useEffect(() => {
    if (document.readyState === "complete") preloadWhenIdle();
    const listening = new AbortController();
    // The connection may have dropped during the first try.
    for (const event of ["load", "online"])
      addEventListener(event, preloadWhenIdle, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
