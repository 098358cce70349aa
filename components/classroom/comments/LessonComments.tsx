"use client";

import { useCallback, useEffect, useState, type ReactNode } from "react";
import { call } from "@/lib/browser/call";
import type { Member } from "@/lib/progress/records";
import type { OutputOf } from "@/lib/server/api/operations";
import "../classroom.css";
import { CommentList } from "./CommentList";

const NONE = { comments: [], mayRemove: false };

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
      {!listed && hasFailed && (
        <p>
          They could not be loaded.{" "}
          <button className="link-button" onClick={load}>
            Try again
          </button>
        </p>
      )}
      <CommentList classId={classId} lesson={lesson} {...(listed ?? NONE)} onChange={load} />
    </section>
  );
}
