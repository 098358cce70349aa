"use client";

import { useState, type MouseEvent, type ReactNode } from "react";
import { courier, type Delivery } from "@/lib/classroom/courier";
import { leaveClass } from "@/lib/classroom/membership";
import { refusedIn } from "@/lib/classroom/outbox";
import type { Member } from "@/lib/progress/browser";
import { useStored } from "../../progress/useProgress";
import { Link } from "../../ui/Link";
import { Mark, type Tone } from "../../ui/Mark";
import { SignOutLink } from "../accounts/SignOutLink";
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
      "Your sign-in has ended, or you are no longer in this class. Your work waits in this browser, and can be exported under Progress. Your instructor can send you a personal link.",
  },
  refused: { tone: "fail", words: "Not all saved" },
};

const CLASH =
  "Another device had a different draft. The newer is shown, and the other is under that exercise’s Earlier answers.";
const NEEDS_CONNECTION = "Your class’s page needs a connection.";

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
  const [triedOffline, setTriedOffline] = useState(false);
  const { tone, words, advice = refusal ?? (courier()?.hasClashed && CLASH) } = STATES[delivery];

  function stayIfOffline(event: MouseEvent): void {
    setTriedOffline(!navigator.onLine);
    if (navigator.onLine) return;
    event.preventDefault();
    addEventListener("online", () => setTriedOffline(false), { once: true });
  }

  function leavePreview(): void {
    leaveClass(localStorage);
    // A page holds one owner's work until it is loaded anew, which the router would not do.
    location.assign(new URL(`/teach/${member.classId}`, location.href));
  }

  return (
    <aside className="class-bar" aria-label="Your class">
      <div>
        <Link className="who" href={`/class/${member.classId}`} onClick={stayIfOffline}>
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
          <SignOutLink />
        )}
      </div>
      <p role="status">{[advice, triedOffline && NEEDS_CONNECTION].filter(Boolean).join(" ")}</p>
    </aside>
  );
}
