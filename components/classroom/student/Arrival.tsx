"use client";

import { useEffect, type ReactNode } from "react";
import { arrive, noteSignIn, type Visitor } from "@/lib/browser/members";
import { currentSession, openSession, showClass } from "@/lib/browser/session";
import { useSession } from "../../progress/useProgress";
import { Note } from "../../ui/Mark";

/** The Back button shows a page as it was, and its seats lack any class that was joined since. */
const arrivals = new Set<string>();

async function enter(described: string): Promise<void> {
  const visitor: Visitor = JSON.parse(described);
  const { tab, browser } = await openSession();
  if (arrivals.has(described)) noteSignIn(browser, visitor.member);
  else await arrive(tab, visitor);
  arrivals.add(described);
  const { kind, owner } = visitor.member;
  await showClass(tab, kind === "class" ? owner : currentSession()?.member?.owner);
}

/** Notes who is signed in and, for a class, makes the lessons show this student's work. */
export function Arrival({ visitor }: { visitor: Visitor }): ReactNode {
  const isRefused = useSession(({ browser }) => browser.state !== "saved", false);
  // The server sends an equal visitor with each refresh, which is no new arrival.
  const described = JSON.stringify(visitor);
  useEffect(() => void enter(described), [described]);

  if (!isRefused || visitor.member.kind === "circle") return null;
  return (
    <div role="alert">
      <Note tone="fail">
        This browser’s storage is blocked or full, so work that you do here may not reach your
        class. Allow site data for this address, or use another browser.
      </Note>
    </div>
  );
}
