import { useEffect, useState } from "react";
import { openSession } from "@/lib/browser/session";

const PAUSE_MS = 150;

/** The last of these elements whose top has passed the middle of the window. */
function lastReached(selector: string): string {
  const reached = [...document.querySelectorAll(selector)].filter(
    (each) => each.getBoundingClientRect().top < innerHeight / 2,
  );
  return reached.at(-1)?.id ?? "";
}

/** With no anchor it notes only that this is the lesson being read. */
async function savePlace(lesson: string, anchor?: string): Promise<void> {
  const { store } = await openSession();
  store.save({
    type: "place",
    id: lesson,
    anchor: anchor ?? store.get("place", lesson)?.anchor ?? "",
  });
}

/** Remembers how far the learner has read, and gives the anchor of the section in view. */
export function useReadingPlace(lesson: string): string {
  const [section, setSection] = useState("");
  useEffect(() => {
    void savePlace(lesson);
    let timer: ReturnType<typeof setTimeout>;
    function onScroll(): void {
      clearTimeout(timer);
      timer = setTimeout(() => {
        setSection(lastReached(".lesson > h2"));
        // Going to the top is how one reaches the menu, and does not lose the place.
        const anchor = lastReached(".lesson > :is(h2, .exercise)");
        if (anchor) void savePlace(lesson, anchor);
      }, PAUSE_MS);
    }
    addEventListener("scroll", onScroll, { passive: true });
    return () => {
      clearTimeout(timer);
      removeEventListener("scroll", onScroll);
    };
  }, [lesson]);
  return section;
}
