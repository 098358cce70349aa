import type { ReactNode } from "react";
import { Refusal } from "../classroom/Refusal";
import { useFromOutbox, useOutboxState } from "../classroom/useOutbox";
import { useStored } from "../progress/useProgress";
import { Mark } from "../ui/Mark";

const KEPT = "It is kept in this browser.";
const NOT_KEPT = "This browser cannot keep it, so copy it before you leave.";
const GONE = "This page may not open again, so copy what you need before you leave it.";

export function SaveState(): ReactNode {
  const state = useOutboxState();
  const failure = useFromOutbox((outbox) => outbox.failure?.message, undefined);
  const isKept = useStored((store) => !store.hasUnsavedWork, true);
  const isStuck = state !== "saved" && state !== "saving";
  const tone = state === "saved" ? "pass" : isStuck ? "unsure" : "none";
  return (
    <>
      <span className="standing draft-state" data-tone={tone}>
        <Mark tone={tone} />{" "}
        {state === "saved" ? "Draft saved" : isStuck ? "Draft not saved yet" : "Saving…"}
      </span>
      <span className="small" role="status">
        {state === "refused" && <Refusal />}
        {state === "waiting" && `${isKept ? KEPT : NOT_KEPT} ${failure ?? ""}`}
        {state === "signed-out" && `${failure} ${GONE}`}
      </span>
    </>
  );
}
