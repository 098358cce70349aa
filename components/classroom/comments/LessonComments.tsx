"use client";

import { useCallback, useEffect, useState, type ReactNode } from "react";
import { call } from "@/lib/classroom/call";
import type { Member } from "@/lib/progress/browser";
import type { OutputOf } from "@/lib/server/api/operations";
import "../classroom.css";
import { CommentList } from "./CommentList";

export function LessonComments({ member, lesson }: { member: Member; lesson: string }): ReactNode {
  const { classId } = member;
  const [listed, setListed] = useState<OutputOf<"listComments">>();
  const [hasFailed, setHasFailed] = useState(false);
  const load = useCallback(() => {
    call("listComments", { classId, lesson }).then(setListed, () => setHasFailed(true));
  }, [classId, lesson]);
  useEffect(load, [load]);

  return (
    <section id="comments" className="lesson-comments stack">
      <h2>Comments</h2>
      <p className="quiet">Only your class sees these, with their authors’ names.</p>
      {listed && <CommentList classId={classId} lesson={lesson} {...listed} onChange={load} />}
      {!listed && hasFailed && (
        <p>
          They could not be loaded.{" "}
          <button className="link-button" onClick={load}>
            Try again
          </button>
        </p>
      )}
    </section>
  );
}
