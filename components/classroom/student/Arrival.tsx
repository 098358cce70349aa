"use client";

import { useEffect, type ReactNode } from "react";
import { arrive, type Visitor } from "@/lib/browser/members";
import { currentSession, openSession, showClass } from "@/lib/browser/session";
import { useSession } from "../../progress/useProgress";
import { Note } from "../../ui/Mark";

async function enter(visitor: Visitor): Promise<void> {
  const { tab } = await openSession();
  await arrive(tab, visitor);
  const { kind, owner } = visitor.member;
  await showClass(tab, kind === "class" ? owner : currentSession()?.member?.owner);
}

/** Notes who is signed in and, for a class, makes the lessons show this student's work. */
export function Arrival({ visitor }: { visitor: Visitor }): ReactNode {
  const isRefused = useSession(({ browser }) => browser.state !== "saved", false);
  // The server sends an equal visitor with each refresh, which is no new arrival.
  const described = JSON.stringify(visitor);
  useEffect(() => void enter(JSON.parse(described)), [described]);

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
