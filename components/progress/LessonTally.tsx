"use client";

import type { ReactNode } from "react";
import type { LessonEntry } from "@/lib/catalogue/outline";
import { isDone } from "@/lib/progress/standing";
import { Mark } from "../ui/Mark";
import { useStandings } from "./useProgress";

export function LessonTally({ lesson }: { lesson: LessonEntry }): ReactNode {
  const standingOf = useStandings();
  const total = lesson.exercises.length;
  const done = lesson.exercises.map(({ id }) => standingOf(id)).filter(isDone);
  const inDoubt = done.filter(({ state }) => state !== "passed").length;
  const tone = done.length < total ? "none" : inDoubt > 0 ? "unsure" : "pass";
  return (
    <span className="standing" data-tone={tone}>
      <span aria-hidden>{tone === "pass" ? <Mark tone="pass" /> : `${done.length}/${total}`}</span>
      <span className="visually-hidden">
        {`${done.length} of ${total} exercises done`}
        {inDoubt > 0 && `, ${inDoubt} of them self-assessed or provisional`}
      </span>
    </span>
  );
}
