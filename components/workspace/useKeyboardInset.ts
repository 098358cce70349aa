import { useEffect, type RefObject } from "react";

/** A phone's keyboard covers the page without resizing it. This gives its height as `--keyboard`. */
export function useKeyboardInset(element: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport) return undefined;
    const measure = (): void => {
      // Zooming in shrinks the viewport too.
      const covered = viewport.scale > 1 ? 0 : innerHeight - viewport.height - viewport.offsetTop;
      element.current?.style.setProperty("--keyboard", `${Math.max(0, Math.round(covered))}px`);
    };
    const listening = new AbortController();
    for (const event of ["resize", "scroll"])
      viewport.addEventListener(event, measure, { signal: listening.signal });
    return () => listening.abort();
  }, [element]);
}
