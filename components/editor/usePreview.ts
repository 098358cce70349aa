import { useEffect, useState } from "react";
import type { Preview } from "@/lib/exercises/preview";
import { inWorker } from "@/lib/workers/in-browser";

const PAUSE_MS = 600;

/** How a text reads, once typing has paused. The last preview stays until the next is ready. */
export function usePreview(
  text: string,
  isDefinition: boolean,
  isWanted: boolean,
): (Preview & { text: string }) | undefined {
  const [latest, setLatest] = useState<Preview & { text: string }>();
  useEffect(() => {
    if (!isWanted) return undefined;
    // A failure here is reported when the learner presses Check.
    const timer = setTimeout(
      () =>
        inWorker("preview", text, isDefinition).then(
          (preview) => setLatest({ ...preview, text }),
          () => undefined,
        ),
      PAUSE_MS,
    );
    return () => clearTimeout(timer);
  }, [text, isDefinition, isWanted]);
  return isWanted ? latest : undefined;
}
