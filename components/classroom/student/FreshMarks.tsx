"use client";

import { useRouter } from "next/navigation";
import { useEffect, useRef } from "react";
import { pollForGrading } from "@/lib/browser/outbox";
import { revisionOf } from "@/lib/browser/receipts";
import { useStored } from "../../progress/useProgress";
import { useOutboxState } from "../useOutbox";

/** The marks on the page are the server's, so they are fetched again once work has reached it. */
export function FreshMarks({ isGrading }: { isGrading: boolean }): null {
  const router = useRouter();
  const state = useOutboxState();
  const shownRevision = useRef<number>(undefined);
  const revision = useStored<number | undefined>(revisionOf, undefined);
  useEffect(() => {
    shownRevision.current ??= revision;
    if (state !== "saved" || shownRevision.current === revision) return;
    shownRevision.current = revision;
    router.refresh();
  }, [state, revision, router]);
  useEffect(
    () => (isGrading ? pollForGrading(() => navigator.onLine && router.refresh()) : undefined),
    [isGrading, router],
  );
  return null;
}
