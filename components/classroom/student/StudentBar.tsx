"use client";

import { useState, type MouseEvent, type ReactNode } from "react";
import type { OutboxState } from "@/lib/browser/outbox";
import { openSession } from "@/lib/browser/session";
import type { Member } from "@/lib/progress/records";
import { useRecords } from "../../progress/useProgress";
import { Link } from "../../ui/Link";
import { Mark, type Tone } from "../../ui/Mark";
import { SignOutLink } from "../accounts/SignOutLink";
import { Refusal } from "../Refusal";
import { useOutboxState } from "../useOutbox";
import "./bar.css";

const STATES: Record<OutboxState, { tone: Tone; words: string; advice?: string }> = {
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
      "Your sign-in has ended, or you are no longer in this class. Your work waits in this browser, and can be exported under Progress. If you came from an LMS, open the class from there again. Otherwise your instructor can send you a personal link.",
  },
  refused: { tone: "fail", words: "Not all saved" },
};

const CLASH =
  "Another tab or device had a different draft. The newer one is shown, and the other is under that exercise’s Earlier answers.";
const NEEDS_CONNECTION = "Your class’s page needs a connection.";

/** Since the page first had a draft. A new device is sent old clashes along with its first. */
function useHasClashed(): boolean {
  const clashes = useRecords("set-aside").filter(({ isClash }) => isClash).length;
  const hasDraft = useRecords("draft").length > 0;
  const [atFirst, setAtFirst] = useState<number>();
  if (hasDraft && atFirst === undefined) setAtFirst(clashes);
  return clashes > (atFirst ?? clashes);
}

export function StudentBar({ member }: { member: Member }): ReactNode {
  const state = useOutboxState();
  const hasClashed = useHasClashed();
  const [triedOffline, setTriedOffline] = useState(false);
  const { tone, words, advice = hasClashed && CLASH } = STATES[state];

  function stayIfOffline(event: MouseEvent): void {
    setTriedOffline(!navigator.onLine);
    if (navigator.onLine) return;
    event.preventDefault();
    addEventListener("online", () => setTriedOffline(false), { once: true });
  }

  async function leavePreview(): Promise<void> {
    const { browser } = await openSession();
    await browser.remove(browser.list("sign-in").filter(({ id }) => id === member.owner));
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
      <p role="status">
        {state === "refused" && <Refusal />}
        {[advice, triedOffline && NEEDS_CONNECTION].filter(Boolean).join(" ")}
      </p>
    </aside>
  );
}
