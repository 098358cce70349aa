import { useEffect } from "react";

/** Runs `preload` once the page has all that it needs, so that what loads late works offline. */
export function useOfflinePreload(preload: () => void): void {
  useEffect(() => {
    // Safari has no idle callbacks.
    const whenIdle = (): unknown => (window.requestIdleCallback ?? setTimeout)(preload);
    if (document.readyState === "complete") whenIdle();
    const listening = new AbortController();
    // The connection may have dropped during the first try.
    for (const event of ["load", "online"])
      addEventListener(event, whenIdle, { signal: listening.signal });
    return () => listening.abort();
  }, [preload]);
}
