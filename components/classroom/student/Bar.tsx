"use client";

import type { ReactNode } from "react";
import type { Delivery } from "@/lib/classroom/courier";
import { leaveClasses } from "@/lib/classroom/membership";
import { refusedIn } from "@/lib/classroom/outbox";
import type { Member } from "@/lib/progress/browser";
import { useStored } from "../../progress/useProgress";
import { Link } from "../../ui/Link";
import { Mark, type Tone } from "../../ui/Mark";
import "./bar.css";
import { useDelivery } from "./useDelivery";

const STATES: Record<Delivery, { tone: Tone; words: string; advice?: string }> = {
  saved: { tone: "pass", words: "Saved" },
  saving: { tone: "none", words: "Saving…" },
  waiting: {
    tone: "unsure",
    words: "Not saved yet",
    advice: "Your work waits in this browser, and is sent when the server can be reached.",
  },
  "signed-out": {
    tone: "fail",
    words: "Not saving",
    advice:
      "Your sign-in has ended. Your work waits in this browser until you open your personal link, which your instructor can send you.",
  },
  refused: { tone: "fail", words: "Not all saved" },
};

function useRefusal(): string | undefined {
  return useStored((store) => {
    const [first] = refusedIn(store);
    if (!first) return undefined;
    const { record, refusal } = first;
    return `Your work on ${"exercise" in record ? record.exercise : record.id} is only in this browser. ${refusal}`;
  }, undefined);
}

export function Bar({ member }: { member: Member }): ReactNode {
  const delivery = useDelivery() ?? "saving";
  const refusal = useRefusal();
  const { tone, words, advice = refusal } = STATES[delivery];

  function leavePreview(): void {
    leaveClasses();
    // A page holds one owner's work until it is loaded anew, which the router would not do.
    location.assign(new URL(`/teach/${member.classId}`, location.href));
  }

  return (
    <aside className="class-bar" aria-label="Your class">
      <div>
        <Link className="who" href={`/class/${member.classId}`}>
          {member.name} · {member.className}
        </Link>
        <span className="standing delivery" data-tone={tone}>
          <Mark tone={tone} /> {words}
        </span>
        {member.isPreview ? (
          <button className="link-button" onClick={leavePreview}>
            Leave the preview
          </button>
        ) : (
          <Link href="/sign-out">Sign out</Link>
        )}
      </div>
      <p role="status">{advice}</p>
    </aside>
  );
}
