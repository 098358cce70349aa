"use client";

import { useRouter } from "next/navigation";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { count } from "@/lib/checker/wording";
import { becomeMember, bringAlong, exercisesIn, workFromOutside } from "@/lib/classroom/membership";
import { currentMember, progress, type Member } from "@/lib/progress/browser";
import { useMember, useRecord } from "../../progress/useProgress";
import { Note } from "../../ui/Mark";
import { useDelivery } from "./useDelivery";

const LOOK_AGAIN_SECONDS = [1, 3, 6, 12, 25, 50];
const ANSWERED_SETTING = "outside-work-seen";

function BringAlong(): ReactNode {
  const [outside] = useState(workFromOutside);
  const answeredAt = Number(useRecord("setting", ANSWERED_SETTING)?.value ?? 0);
  const exercises = exercisesIn(outside).length;
  const latest = outside.findLast((record) => exercisesIn([record]).length > 0)?.at ?? 0;
  if (latest <= answeredAt) return null;

  function answer(isMine: boolean): void {
    if (isMine) bringAlong(progress());
    progress().save({ type: "setting", id: ANSWERED_SETTING, value: String(latest) });
  }

  return (
    <section className="card stack">
      <h2>Is this work yours?</h2>
      <p>
        This browser holds work on {count(exercises, "exercise")} from outside the class, last
        touched on {new Date(latest).toLocaleDateString("en-GB", { dateStyle: "long" })}. If you
        bring it along, your instructor sees it and it counts towards your marks.
      </p>
      <div className="row">
        <button className="button primary" onClick={() => answer(true)}>
          It is mine, bring it along
        </button>
        <button className="button" onClick={() => answer(false)}>
          Leave it
        </button>
      </div>
    </section>
  );
}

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

/** Makes the lessons in this browser show this student's work. */
export function Arrival({ member, isGrading }: { member: Member; isGrading: boolean }): ReactNode {
  const present = useMember();
  const warning = useRef<HTMLDivElement>(null);
  useFreshMarks(isGrading);
  useEffect(() => {
    const shown = currentMember();
    if (!becomeMember(member)) warning.current?.removeAttribute("hidden");
    else if (shown?.owner !== member.owner) location.reload();
  }, [member]);

  if (present?.owner === member.owner) return !member.isPreview && <BringAlong />;
  return (
    <div ref={warning} role="alert" hidden>
      <Note tone="fail">
        This browser’s storage is blocked or full, so work that you do here would not reach your
        class. Allow site data for this address, or use another browser.
      </Note>
    </div>
  );
}
