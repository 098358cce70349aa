"use client";

import { useEffect, type ReactNode } from "react";
import { openSession } from "@/lib/browser/session";
import { finishSignOut } from "@/lib/browser/sign-out";
import { Page } from "../ui/Page";

/** The server has ended the earlier sign-in, so it can confirm nothing, and nothing is deleted. */
async function signOutHere(): Promise<void> {
  const { tab } = await openSession();
  await finishSignOut(tab, { confirmed: new Map(), shutOut: [], onlyHere: [] });
}

export function HideEarlierWork({ next }: { next: string }): ReactNode {
  useEffect(() => void signOutHere().finally(() => location.replace(next)), [next]);
  return (
    <Page title="Opening Toolwright…" lead="The earlier sign-in in this browser has been ended." />
  );
}
