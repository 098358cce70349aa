"use client";

import { useRouter } from "next/navigation";
import { useEffect, useRef, type ReactNode } from "react";
import { LOOK_AGAIN_SECONDS } from "@/lib/classroom/courier";
import { becomeMember, forgetEmptyLabels, gather } from "@/lib/classroom/membership";
import { browserStorage, currentMember, progress, type Member } from "@/lib/progress/browser";
import { useMember, useRecord } from "../../progress/useProgress";
import { Note } from "../../ui/Mark";
import { BringAlong } from "./BringAlong";
import { useDelivery } from "./useDelivery";

/** The marks on the page are the server's, so they are fetched again once work has reached it. */
function useFreshMarks(isGrading: boolean): void {
  const router = useRouter();
  const delivery = useDelivery();
  const shownRevision = useRef<number>(undefined);
  const revision = useRecord("receipt", "revision")?.of;
  useEffect(() => {
    if (delivery === undefined) return;
    shownRevision.current ??= revision ?? 0;
    if (delivery !== "saved" || shownRevision.current === (revision ?? 0)) return;
    shownRevision.current = revision;
    router.refresh();
  }, [delivery, revision, router]);
  useEffect(() => {
    if (!isGrading) return undefined;
    const timers = LOOK_AGAIN_SECONDS.map((seconds) =>
      setTimeout(() => navigator.onLine && router.refresh(), seconds * 1000),
    );
    return () => timers.forEach(clearTimeout);
  }, [isGrading, router]);
}

type Props = {
  member: Member;
  /** Every id that this student's work may be filed under, on the page that links lead to. */
  owners?: string[];
  isGrading: boolean;
};

/** Makes the lessons in this browser show this student's work. */
export function Arrival({ member, owners, isGrading }: Props): ReactNode {
  const present = useMember();
  const warning = useRef<HTMLDivElement>(null);
  useFreshMarks(isGrading);
  useEffect(() => {
    const [shown, storage] = [currentMember(), browserStorage()];
    if (!storage || !becomeMember(storage, member)) warning.current?.removeAttribute("hidden");
    else if (shown?.owner !== member.owner) location.reload();
    else {
      gather(progress(), owners ?? []);
      forgetEmptyLabels(storage, progress());
    }
  }, [member, owners]);

  if (present?.owner === member.owner) return !member.isPreview && <BringAlong member={present} />;
  return (
    <div ref={warning} role="alert" hidden>
      <Note tone="fail">
        This browser’s storage is blocked or full, so work that you do here would not reach your
        class. Allow site data for this address, or use another browser.
      </Note>
    </div>
  );
}
