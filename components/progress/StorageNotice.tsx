"use client";

import type { ReactNode } from "react";
import { storageStateOf } from "@/lib/browser/session";
import { Link } from "../ui/Link";
import { Note } from "../ui/Mark";
import { useSession } from "./useProgress";

export function StorageNotice(): ReactNode {
  const state = useSession(({ tab }) => storageStateOf(tab), "saved");
  return (
    <div className="storage-notice" role="status">
      {state !== "saved" && (
        <Note tone="unsure">
          <p>
            This browser’s storage is {state}, so new work lasts only while this tab is open.{" "}
            <Link href="/progress#keep">Export it</Link> before you leave.
          </p>
        </Note>
      )}
    </div>
  );
}
