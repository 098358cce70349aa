"use client";

/** What lessons show to a student of a class. Those who study alone never load it. */
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useMember } from "../progress/useProgress";

const Bar = dynamic(() => import("./student/Bar").then(({ Bar }) => Bar), { loading: () => null });
const Comments = dynamic(
  () => import("./comments/LessonComments").then(({ LessonComments }) => LessonComments),
  { loading: () => null },
);

export function ClassBar(): ReactNode {
  const member = useMember();
  return member && <Bar member={member} />;
}

export function LessonComments({ lesson }: { lesson: string }): ReactNode {
  const member = useMember();
  return member && <Comments key={lesson} member={member} lesson={lesson} />;
}
